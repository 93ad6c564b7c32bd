import { expect, test } from "vitest";
import { marking } from "../../../test/marking.js";
import { checkRefusal, checkRename, project, SYNTAX_ONLY } from "../../../test/project.js";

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

const APP = {
  "app/models/board.rb": `class Board < ApplicationRecord
  has_many :‹entries›, class_name: "Note", inverse_of: :‹home›
  has_many :writers, through: :‹entries›, source: :‹writer›
  accepts_nested_attributes_for :‹entries›
  def open_entries = ‹entries›.where(open: true).‹recent›
end\n`,
  "app/models/note.rb": `class Note < ApplicationRecord
  belongs_to :‹home›, class_name: "Board", foreign_key: :board_id
  belongs_to :‹writer›, class_name: "User", foreign_key: :user_id
  scope :‹recent›, -> { joins(:‹writer›).order(:id) }
  validates :‹writer›, presence: true
  delegate :name, to: :‹writer›
end\n`,
  "app/models/user.rb": `class User < ApplicationRecord
  scope :recent, -> { all }
  has_many :entries
  def writer; end
  def badge; end
end\n`,
  "app/controllers/boards_controller.rb": `class BoardsController < ApplicationController
  before_action :find, only: %i[show ‹preview›]
  def show
    @boards = Board.includes(‹entries›: [:‹writer›]).to_a
    @note = Note.find_by(‹writer›: User.recent.first)
  end
  def ‹preview›; end
end\n`,
  "app/controllers/notes_controller.rb": "class NotesController < ApplicationController\n  def preview; end\nend\n",
  "app/helpers/boards_helper.rb": "module BoardsHelper\n  def ‹badge›(user); end\nend\n",
  "app/views/boards/show.html.erb": `<% @boards.each do |board| %><%= ‹badge›(board.‹entries›.‹recent›.first.‹writer›) %><% end %>
<%= @note.‹home›.‹entries›.size %>\n`,
  "config/routes.rb": `Rails.application.routes.draw do
  resources :boards, only: :show do
    get "‹preview›", on: :member
    resources(:notes) { get :preview }
  end
  get "draft", controller: "boards", action: "‹preview›"
end\n`,
};

test.each([
  ["Board.entries", "entries"],
  ["Note.writer", "writer"],
  ["Note.home", "home"],
  ["Note.recent", "recent"],
  ["BoardsController.preview", "preview"],
])("%s is followed through symbols, relations, views and routes", async (symbol, word) => {
  const files = marking(APP, word);
  const { dependants, unverified, symbols } = await project(marking(APP), SYNTAX_ONLY).impact({ symbol, depth: 1 });
  const marked = Object.entries(files).flatMap(([path, text]) =>
    text.split("\n").flatMap((line, index) => (line.includes("«") ? `${path}:${index + 1}` : [])),
  );
  const lines = [...dependants, ...symbols].map(({ path, line }) => `${path}:${line}`);
  expect(new Set(lines)).toEqual(new Set(marked));
  expect(unverified.filter(({ line }) => line !== symbols[0]?.line)).toEqual([]);
  expect(dependants.filter(({ framework }) => !framework)).toEqual([]);
});

test("a helper is renamed in its views, and a model's method of its name is not", () =>
  checkRename("emblem", marking(APP, "badge"), SYNTAX_ONLY));

const model = (body: string) => ({ "app/models/board.rb": `class Board < ApplicationRecord\n  ${body}\nend\n` });

test.each([
  [
    "stories",
    `has_many :«entries», class_name: "Note"\n  def a = self.«entry_ids|story_ids» = «entries».ids + «entry_ids|story_ids»`,
  ],
  ["lid", `has_one :«cover», class_name: "Note"\n  def a = «build_cover|build_lid» || «create_cover!|create_lid!»`],
])("an association that states its class is renamed to %s with its derived methods", (name, body) =>
  checkRename(name, model(body), SYNTAX_ONLY),
);

test.each(["has_many :«notes»", 'belongs_to :«owner», class_name: "User"', "has_many :«users», through: :notes"])(
  "%s would lose its class, column or source",
  (body) => checkRefusal("unverified", "others", model(body), SYNTAX_ONLY),
);

test("a key that is derived from an association stops its rename", () =>
  checkRefusal(
    "unverified",
    "stories",
    model('has_many :«entries», class_name: "Note"\n  def a = update(entries_attributes: [])'),
    SYNTAX_ONLY,
  ));
