import { test } from "vitest";
import { marking } from "../../../test/marking.js";
import { checkRefusal, checkRename, SYNTAX_ONLY } from "../../../test/project.js";

const FILES = {
  "app/Order.java": `package app;\nimport lombok.Data;\n@Data public class ‹Order› {\n  private String ‹note›;\n  private int dueDays;\n}`,
  "app/Bill.java": "package app;\npublic class Bill { private String note; void setPayer(String a) {} }",
  "app/OrderDao.java": `package app;\nimport java.util.List;\npublic interface OrderDao {
  List<‹Order›> ‹findLate›(int days, int limit);
  void save(‹Order› order);
  void saveAll(@Param("bill") Bill bill, @Param("orders") List<‹Order›> all);\n}`,
  "OrderDao.xml": `<!DOCTYPE mapper PUBLIC "-//mybatis.org//DTD Mapper 3.0//EN" "">
<mapper namespace="app.OrderDao">
  <resultMap id="order" type="app.‹Order›"><result property="‹note›" column="note"/></resultMap>
  <resultMap id="bill" type="Bill"><result property="note" column="note"/></resultMap>
  <select id="‹findLate›" resultMap="order">select note, due_days from orders where age > #{days}</select>
  <insert id="save" parameterType="‹Order›"><if test="‹note› != null and ‹note› != 'x'">#{‹note›,jdbcType=VARCHAR}</if></insert>
  <insert id="saveAll">#{bill.note} <foreach collection="orders" item="each">#{each.‹note›}</foreach></insert>
</mapper>`,
  "Other.xml":
    '<mapper namespace="app.BillDao"><select id="findLate" resultType="Bill">select p as payer</select></mapper>',
  "app/BillDao.java": "package app;\npublic interface BillDao { int findLate(); }",
};

test.each([
  ["a method with its statement", "findLate", "findOverdue"],
  ["a field with its properties and placeholders", "note", "remark"],
])("renames %s", (_case, word, newName) => checkRename(newName, marking(FILES, word), SYNTAX_ONLY));

test("renames a class in its full name and as an alias", () => {
  const { "app/Order.java": model = "", ...rest } = marking(FILES, "Order");
  return checkRename("Purchase", { "app/Model.java": model, ...rest }, SYNTAX_ONLY);
});

test.each([
  ["a field that a column fills by its name", "app/Order.java", "dueDays"],
  ["a setter that a column fills", "app/Bill.java", "setPayer"],
])("refuses over %s", (_case, path, word) => {
  const files = marking(FILES);
  return checkRefusal("unverified", "other", { ...files, [path]: files[path].replace(word, "«$&»") }, SYNTAX_ONLY);
});

const withJava = (statement: string, parameter: string, code: string) => ({
  "app/Dao.java": `package app;\ninterface Dao { int ${statement}(int ${parameter}, int limit); }`,
  "Dao.xml": `<mapper namespace="app.Dao"><select id="${statement}" resultType="int">#{${parameter}}</select></mapper>`,
  "app/Use.java": `package app;\nclass Use { void run() { ${code} } }`,
});

test("a statement is renamed in its full id, and a parameter in its statement", async () => {
  await checkRename("late", withJava("«due»", "days", 'session.selectOne("app.Dao.«due»");'), SYNTAX_ONLY);
  await checkRename("age", withJava("due", "«days»", ""), SYNTAX_ONLY);
});

test("an id that is put together stops a rename", () =>
  checkRefusal("unverified", "late", withJava("«due»", "days", 'session.selectOne(PREFIX + ".due");'), SYNTAX_ONLY));
