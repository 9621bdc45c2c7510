#include "json_editor.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <map>
#include <thread>

#include "support/scratch.hpp"

namespace spn::test::json_editor_test {

template <class Change>
std::string edited(const std::string& text, Change change) {
  JsonEditor editor(text, "file");
  change(editor);
  return editor.text();
}

TEST(JsonEditor, ChangesOneValueAndNoOtherByte) {
  const std::string before = "\uFEFF// \"b\": 1\r\n{\"a\" : {/*b*/\"\\u0062\":\t/* } */ ";
  const std::string after = " // Mine.\r\n, \"c\": [1.50, \"]\"]}}";
  EXPECT_EQ(edited(before + "-1e3" + after,
                   [](auto& file) {
                     file.set({"a", "b"}, "true");
                   }),
            before + "true" + after);
}

TEST(JsonEditor, AddsAMemberInTheMannerOfItsNeighbours) {
  const std::map<std::string, std::string> cases{
      {"{}", R"({"a": {"b": 2}})"},
      {R"({"a": null})", R"({"a": {"b": 2}})"},
      {R"({"a": {"x": 1 /* Mine. */}})", R"({"a": {"x": 1, "b": 2 /* Mine. */}})"},
      {"{\"a\": {\n}}", "{\"a\": {\n  \"b\": 2\n}}"},
      {"{\"a\": {\r\n\t\"x\": 1 // Mine.\r\n}}",
       "{\"a\": {\r\n\t\"x\": 1, // Mine.\r\n\t\"b\": 2\r\n}}"}};
  for (const auto& [before, after] : cases)
    EXPECT_EQ(edited(before, [](auto& file) { file.set({"a", "b"}, "2"); }), after);
}

TEST(JsonEditor, ErasesAMemberAndLeavesItsComments) {
  const std::map<std::string, std::string> cases{
      {R"({"b": 2})", "{}"},
      {R"({"b": [2], "c": 3})", R"({"c": 3})"},
      {R"({"a": 1, "b": 2})", R"({"a": 1})"},
      {"{\n \"a\": 1, // One, two.\n \"b\": 2\n}", "{\n \"a\": 1 // One, two.\n}"},
      {"{\n \"b\": 2, // Mine.\n \"c\": 3\n}", "{\n // Mine.\n \"c\": 3\n}"}};
  for (const auto& [before, after] : cases)
    EXPECT_EQ(edited(before, [](auto& file) { file.erase({"b"}); }), after);
}

TEST(JsonEditor, ALoneStringIsAListOfOne) {
  const std::string lone = R"({"on": "a"})";
  EXPECT_EQ(edited(lone, [](auto& file) { file.add_to_list({"on"}, "a"); }), lone);
  EXPECT_EQ(edited(lone, [](auto& file) { file.add_to_list({"on"}, "\""); }),
            R"({"on": ["a", "\""]})");
  EXPECT_EQ(edited(lone, [](auto& file) { file.remove_from_list({"on"}, "a"); }), R"({"on": []})");
}

TEST(JsonEditor, AnyEditsOfAnyLayoutKeepEveryCommentAndGiveTheRightList) {
  EXPECT_TRUE(rc::check([] {
    std::string text;
    for (const char* token : {"{", "\"on\"", ":", "[", "\"a\"", ",", "\"b\"", "]", "}"})
      text.append(token).append(*rc::gen::element("", " ", "\n", "\r\n\t", "/*#,\n]*/", "//#,\n"));
    JsonEditor editor(text, "file");
    Words expected{"a", "b"};
    for (int step = 0; step < 8; ++step) {
      const std::string item = *rc::gen::element("a", "b", "c");
      if (std::erase(expected, item) > 0) {
        editor.remove_from_list({"on"}, item);
      } else {
        expected.push_back(item);
        editor.add_to_list({"on"}, item);
      }
      RC_ASSERT(editor.list({"on"}) == expected);
    }
    RC_ASSERT(std::ranges::count(editor.text(), '#') == std::ranges::count(text, '#'));
  }));
}

TEST(JsonEditor, RefusesWhatItCannotEditWithThePlace) {
  const std::map<std::string, std::string> faults{{"{\n\"a\": }", "file:2:"},
                                                  {"[]", "one object"},
                                                  {R"({"a": 1})", "a must be an object"},
                                                  {std::string(100'000, '['), "too deep"}};
  for (const auto& fault : faults) {
    EXPECT_THAT(
        [&] {
          JsonEditor(fault.first, "file").set({"a", "b"}, "2");
        },
        testing::ThrowsMessage<Failure>(testing::HasSubstr(fault.second)));
  }
}

TEST(EditFile, EditsAtOnceAllCountAndALinkAndItsModeStay) {
  namespace fs = std::filesystem;
  const Scratch home;
  const Path real = home.write("dotfiles/packs.json", "{}");
  const Path link = home.path() + "/packs.json";
  fs::permissions(real, fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink(real, link);
  std::vector<std::jthread> editors;
  for (const char* id : {"a", "b", "c", "d", "e", "f", "g", "h"}) {
    editors.emplace_back([&, id] {
      edit_json_file(*id % 2 == 0 ? real : link, "{}",
                     [id](JsonEditor& file) { file.add_to_list({"on"}, id); });
    });
  }
  editors.clear();
  EXPECT_EQ(JsonEditor(read_file(real), "file").list({"on"}).size(), 8U);
  EXPECT_TRUE(fs::is_symlink(link));
  EXPECT_EQ(fs::status(real).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

}  // namespace spn::test::json_editor_test
