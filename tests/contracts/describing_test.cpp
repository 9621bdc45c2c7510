#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/program.hpp"

namespace spn::test::contracts {

using nlohmann::json;
using testing::HasSubstr;

json api(const Words& options = {}) {
  const Exit exit = Home().run(options + Words{"content", "--api"});
  EXPECT_EQ(exit.status, 0) << exit.err;
  return json::parse(exit.out);
}

json named(const json& members, const char* name) {
  for (const json& member : members) {
    if (member["name"] == name) return member;
  }
  return {};
}

TEST(Describing, EveryBundledEventAndServiceIsDescribedWithAllItsSlots) {
  const json all = api({"--enable", "packs"});
  for (const auto& [name, event] : all["events"].items())
    EXPECT_TRUE(event.contains("fields")) << name;
  for (const auto& [name, service] : all["services"].items())
    EXPECT_EQ(service.at("slots").size() * sizeof(void*), service.at("size")) << name;
  for (const char* family : {"verb", "action", "working", "generator", "pass", "flourish"})
    EXPECT_EQ(all["families"].at(family).at("described"), true) << family;
}

TEST(Describing, TheMarksOfTheHeadersReachTheApi) {
  json all = api();
  EXPECT_EQ(all["events"]["OnHarm"]["can_be_vetoed"], true);
  EXPECT_EQ(all["events"]["OnHarm"]["fields"][0]["amendable"], true);
  EXPECT_EQ(named(all["types"]["spn_harm"]["fields"], "amount")["amendable"], true);
  EXPECT_EQ(named(all["types"]["spn_harm"]["fields"], "element")["of"], "elements");
  EXPECT_EQ(named(all["types"]["spn_blueprint"]["fields"], "light")["length"], "width,height");
  EXPECT_EQ(named(all["types"]["spn_blueprint"]["fields"], "light")["nullable"], true);
  EXPECT_EQ(named(all["services"]["saves/1"]["slots"], "open")["parameters"][1]["out"], true);
  EXPECT_EQ(named(all["families"]["verb"]["slots"], "preview")["may_be_omitted"], true);
  EXPECT_EQ(all["types"]["spn_move_cause"]["constants"]["walk"], 1);
  EXPECT_EQ(all["services"]["prose/1"]["role"], "cosmetic");
}

TEST(Describing, AStrangerDescribesItsOwnInC) {
  json all = api({"--plugin-dir", STRANGERS_DIR "/wishing_well"});
  EXPECT_EQ(
      all["events"]["well_OnWish"]["fields"][1],
      R"({"name": "gold", "kind": "signed", "size": 4, "offset": 4, "amendable": true})"_json);
  EXPECT_EQ(all["services"]["well/1"]["slots"], R"([{"name": "toss", "offset": 0,
      "parameters": [{"name": "hero", "kind": "entity", "size": 4},
                     {"name": "gold", "kind": "signed", "size": 4}],
      "result": {"kind": "bool", "size": 1}}])"_json);
  EXPECT_EQ(all["events"]["well_OnEcho"]["described"], false);
  EXPECT_EQ(all["services"]["well_bucket/1"]["described"], false);
  EXPECT_EQ(all["services"]["combat/1"]["plugin"], "combat") << "a replacer is not the owner";
}

TEST(Describing, AStrangerDescribesItsOwnInCpp) {
  json all = api({"--plugin-dir", STRANGERS_DIR "/bell_tower"});
  EXPECT_EQ(all["events"]["bell_OnToll"]["fields"], R"([
      {"name": "source", "kind": "struct", "size": 8, "offset": 0, "type": "spn_source"},
      {"name": "strokes", "kind": "signed", "size": 4, "offset": 8, "amendable": true}])"_json);
  json ring = all["services"]["bells/1"]["slots"][0];
  EXPECT_EQ(ring["parameters"][0]["type"], "bell_tower:peal");
  EXPECT_EQ(ring["parameters"][0]["pointer"], true);
  EXPECT_EQ(ring["parameters"][1]["of"], "stages");
  EXPECT_EQ(ring["result"]["kind"], "string");
  EXPECT_EQ(ring["result"]["nullable"], true);
  EXPECT_EQ(named(all["types"]["bell_tower:peal"]["fields"], "tiles")["span"], true);
}

TEST(Describing, AWrongDescriptionIsRefusedByName) {
  const auto complaint = [](const std::string& event) {
    const Home home;
    return execute({game_program, "--plugin-dir", STRANGERS_DIR "/wishing_well", "content"},
                   home.environment() + Words{"WISHING_WELL_MISDESCRIBES=" + event})
        .err;
  };
  EXPECT_THAT(complaint("well_OnEcho"),
              HasSubstr("well_OnEcho has 4 bytes, but its description has 8"));
  EXPECT_THAT(complaint("OnHit"),
              HasSubstr("wishing_well: it describes OnHit, which it has not declared"));
}

}  // namespace spn::test::contracts
