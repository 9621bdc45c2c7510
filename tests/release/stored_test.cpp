// What a player stored with each release opens whole. Its files are in <version>/home.
#include "stored.hpp"

#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <map>
#include <nlohmann/json.hpp>
#include <spinneret/bot.hpp>
#include <spinneret/combat.hpp>
#include <spinneret/playtest.hpp>
#include <spinneret/seat.hpp>
#include <spinneret/turns.hpp>
#include <spinneret/words.hpp>

#include "support/terminal.hpp"

namespace spn::test::release {

using Json = nlohmann::json;
using testing::HasSubstr;

Words releases() {
  Words versions;
  for (const auto& entry : fs::directory_iterator(RELEASES_DIR)) {
    if (entry.is_directory()) versions.push_back(entry.path().filename());
  }
  return versions;
}

Words lines_in(const fs::path& file) {
  std::ifstream stream(file);
  Words lines;
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

// The turn and the state that the release noted when play stopped.
Json last_digests(const fs::path& recording) {
  Json last;
  for (const std::string& line : lines_in(recording)) {
    if (Json parsed = Json::parse(line); parsed.contains("digests")) last = std::move(parsed);
  }
  return last;
}

fs::path beside(fs::path file, const char* extension) { return file.replace_extension(extension); }

class Stored : public testing::TestWithParam<std::string> {
 protected:
  Stored() {
    fs::copy(fs::path(RELEASES_DIR) / GetParam() / "home", home_.path(),
             fs::copy_options::recursive);
  }

  std::vector<fs::path> files(const char* folder, const char* extension) const {
    std::vector<fs::path> found = files_below(home_.data(folder), extension);
    EXPECT_FALSE(found.empty()) << folder;
    return found;
  }

  const Home& home() const { return home_; }
  Launch launch(const Words& arguments) const {
    return {Words{game_program} + arguments, home_.environment(), 120, 40};
  }

 private:
  Home home_;
};

TEST_P(Stored, EverySaveHoldsTheStateThatItWasMadeWith) {
  for (const fs::path& save : files("", ".save")) {
    const World world = world_in(save);
    ASSERT_STREQ(world.status().reason, "") << save;
    std::map<std::string, uint64_t> now;
    for (const spn_digest& digest : world.digests()) now[digest.name] = digest.hash;

    const Json then = last_digests(beside(save, ".jsonl"));
    EXPECT_EQ(world.status().turn, then.at("turn")) << save;
    for (const auto& part : then.at("digests").items()) {
      EXPECT_EQ(now[part.key()], std::stoull(part.value().get<std::string>(), nullptr, 16))
          << save << ' ' << part.key();
    }
  }
}

TEST_P(Stored, EveryErrandThatWasBegunCanBeFinished) {
  int32_t errands = 0;
  for (const fs::path& save : files("saves", ".save")) {
    const World world = world_in(save);
    const Rules rules(world.inspect());
    const Entity hero = Turns(rules).hero_at_seat(0);
    const Seat seat(game_of(save));
    seat.sit(world);
    const auto has_errand = [&] {
      return std::ranges::any_of(span(Seated(seat.context()).view(SPN_VIEW_STATUS).goals),
                                 [&](const Goal& goal) {
                                   return rules.id_of(goal.phrase.message).starts_with("errands:");
                                 });
    };
    if (!has_errand()) continue;
    ++errands;
    const auto bot = seat.link<Bot>();
    for (int32_t commands = 0; has_errand(); ++commands) {
      ASSERT_LT(commands, 3000) << save;
      Combat(rules).heal(hero, 1000);
      ASSERT_TRUE(bot.play(SPN_BOT_EXPLORER)) << save;
    }
    EXPECT_EQ(Components<Hero>(rules)[hero].outcome, SPN_PLAYING) << save;
  }
  EXPECT_GT(errands, 0);
}

// The stored settings make ctrl-x the key that saves.
TEST_P(Stored, EveryHeroPlaysOnWithThePlayersOwnKeys) {
  for (const fs::path& save : files("saves", ".save")) {
    const World before = world_in(save);
    const Rules rules(before.inspect());
    const std::string name(text(Components<Hero>(rules)[Turns(rules).hero_at_seat(0)].name));
    Terminal terminal(launch({"--name", name}));
    ASSERT_TRUE(terminal.await("HP")) << save << terminal.text();
    terminal.send(".\x18");
    ASSERT_EQ(terminal.await_exit(), 0) << save << terminal.text();
    EXPECT_GT(world_in(save).status().turn, before.status().turn) << save;
  }
}

TEST_P(Stored, EveryRecordingPlaysToItsEnd) {
  for (const fs::path& recording : files("", ".jsonl")) {
    if (recording.filename() == "scores.jsonl") continue;
    const std::string turns = last_digests(recording).at("turn").dump();
    const Exit told = home().run({"replay", recording});
    EXPECT_THAT(told.out, HasSubstr("after " + turns + " turn")) << recording << told.err;
    const Exit filmed =
        home().run({"replay", recording, "--from=-20", "--asciicast", home().path() + "/end.cast"});
    EXPECT_EQ(filmed.status, 0) << recording << filmed.err;
  }
}

TEST_P(Stored, EveryPartyIsServedAgainWithItsJoinCode) {
  for (const fs::path& notes : files("parties", ".notes")) {
    const std::string before = read_file(notes);
    Terminal server(launch({"serve", "--listen", "127.0.0.1:0", "--name", notes.stem()}));
    ASSERT_TRUE(server.await("--name NAME")) << server.text();
    const std::string invitation = server.text();
    EXPECT_THAT(before, HasSubstr(invitation.substr(invitation.find("--code ") + 7, 12)));
  }
}

TEST_P(Stored, EveryScoreIsShown) {
  Terminal terminal(launch({}));
  ASSERT_TRUE(terminal.await("Scores")) << terminal.text();
  terminal.send("s");
  const Words lines = lines_in(home().data("scores.jsonl"));
  ASSERT_FALSE(lines.empty());
  for (const std::string& line : lines) {
    EXPECT_TRUE(terminal.await(Json::parse(line).at("summary").get<std::string>()))
        << line << terminal.text();
  }
}

// With every pack of today's, so each hero is also offered the perks that it has missed.
TEST(StoredSoak, EverySaveIsPlayedToItsEnd) {
  for (const fs::path& save : files_below(RELEASES_DIR, ".save")) {
    if (save.native().find("parties") != std::string::npos) continue;
    const Tool tool(game_of(save));
    Playtest run(tool, world_in(save));
    const auto bot = run.seat().link<Bot>();
    while (run.run([&] { return run.play(bot, SPN_BOT_EXPLORER); }))
      ASSERT_LT(run.turn(), 100'000) << save;
    const View& end = Seated(run.seat().context()).view(SPN_VIEW_ASSETS);
    const auto is_perk = [&](const Asset& one) { return tool.table_of(one.noun.look) == "perks"; };
    EXPECT_GE(std::ranges::count_if(span(end.assets), is_perk), end.level / 2 - 1) << save;
  }
}

// So that a pack can say which release it needs.
TEST(Release, ThePackBaseHasTheGamesVersion) {
  EXPECT_EQ(Home().run({"--version"}).out,
            "spinneret " + loaded_rules(Tool(game())).at("base") + "\n");
}

INSTANTIATE_TEST_SUITE_P(Releases, Stored, testing::ValuesIn(releases()));

}  // namespace spn::test::release
