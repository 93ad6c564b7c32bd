import { expect, test } from "vitest";
import { marking } from "../../../test/marking.js";
import { checkRename, project, SYNTAX_ONLY } from "../../../test/project.js";

const FILES = {
  "app/models/issue.rb": `class Issue < ApplicationRecord
  def ‹tidy›; end
  belongs_to :project
  scope :‹urgent›, -> { all }
  before_save :‹tidy›
  validates :subject, if: :‹tidy›
  def heading = project.‹banner›
end\n`,
  "app/models/project.rb":
    "class Project < ApplicationRecord\n  before_save :tidy\n  def tidy; end\n  def ‹banner›; end\nend\n",
  "app/models/page.rb": "class Page < ApplicationRecord\n  def banner; end\nend\n",
  "app/controllers/admin/issues_controller.rb":
    "module Admin\n  class IssuesController < ApplicationController\n    def triage = Issue.‹urgent›\n  end\nend\n",
  "config/routes.rb":
    'Rails.application.routes.draw do\n  namespace :admin do\n    get "triage", to: "issues#triage"\n  end\nend\n',
};

test.each([
  ["a callback, and not that of another model", "tidy"],
  ["a scope", "urgent"],
])("renames %s", (_case, word) => checkRename("other", marking(FILES, word), SYNTAX_ONLY));

test("an association has the type of its class, and a route uses its action", async () => {
  const refactorer = project(marking(FILES), SYNTAX_ONLY);
  expect((await refactorer.impact({ symbol: "Project.banner" })).dependants).toMatchObject([
    { path: "app/models/issue.rb", line: 7 },
  ]);
  expect((await refactorer.impact({ symbol: "triage" })).dependants).toMatchObject([
    { path: "config/routes.rb", line: 3, framework: "Rails" },
  ]);
});
