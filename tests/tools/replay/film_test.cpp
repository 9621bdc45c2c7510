// What a seat saw stays watchable, whatever becomes of the rules.
#include <spinneret/bot.hpp>
#include <spinneret/prose.hpp>
#include <spinneret/recorder.hpp>
#include <spinneret/reels.hpp>
#include <spinneret/runs.hpp>
#include <spinneret/seat.hpp>

#include "tools/player.hpp"
#include "wire/layout.hpp"

namespace spn::test::tools::film {

// Tells what a seat shows by how its rows are named and look, and not by their numbers.
class Witness : public Seated {
 public:
  explicit Witness(const Seat& seat) : Seated(seat.context()) {}

  size_t testimony() {
    View seen = view(SPN_VIEW_ALL);
    std::vector<char> bytes;
    wire::Writer write(*this, bytes);
    wire::go_through_sections(write, seen);
    write(seen.cues, ask(SPN_ASK_ABOUT, {.target = seen.at}).lines);
    for (const Row ledger : rows("ledgers")) write(ask(SPN_ASK_ABOUT, {.choice = ledger}).lines);
    size_t map = 0;
    for (size_t tile = 0; tile < tile_count(seen); ++tile) {
      map = map * 31 + seen.tiles[tile] + seen.seen[tile] +
            (seen.heights ? seen.heights[tile] : 0U) +
            (seen.terrain[tile] ? static_cast<size_t>(number_of(seen.terrain[tile])) : 0);
    }
    return map + std::hash<std::string_view>()({bytes.data(), bytes.size()});
  }

  int64_t number_of(Row row) {
    if (row >= numbers_.size()) numbers_.resize(size_t{row} + 1);
    if (numbers_[row] != 0) return numbers_[row];
    std::string words = std::string(table_of(row)).append(id_of(row));
    if (const Look* look = looks_.find(row))
      words.append(text(look->name)).append(text(look->glyph)) += static_cast<char>(look->colour);
    if (const Message* message = messages_.find(row)) words += text(message->text);
    return numbers_[row] = static_cast<int64_t>(std::hash<std::string>()(words) % 1'000'003);
  }

 private:
  Facet<Look> looks_{*this};
  Facet<Message> messages_{*this};
  std::vector<int64_t> numbers_;
};

// The explorer plays under some packs, and all that it sees is noted.
struct Shoot {
  struct Moment {
    size_t testimony;
    int32_t turn;
    Row stage;
  };

  void play(const Context& tool, uint64_t seed, RunPlan plan, size_t commands) {
    const World world(tool, seed);
    const Recording recording(Recorder(tool), file, world);
    const Seat seat(tool);
    seat.sit(world);
    Witness witness(seat);
    seat.link<Runs>().begin(plan);
    const auto bot = seat.link<Bot>();
    do {
      ASSERT_EQ(recording.write(moments.size() % 40 == 0 ? SPN_SEAL_FOR_SAVE : SPN_SEAL_WHEN_DUE),
                nullptr);
      moments.push_back({witness.testimony(), world.status().turn, witness.view(0).stage});
    } while (moments.size() < commands && bot.play(SPN_BOT_EXPLORER));
    ASSERT_EQ(recording.write(SPN_SEAL_NOW), nullptr);
  }

  void expect_to_be_shown_by(const Context& tool, int32_t leaps) const {
    const Reel reel(tool, file);
    ASSERT_EQ(reel.extent().trouble, nullptr);
    ASSERT_EQ(reel.extent().moments, std::ssize(moments));
    const Seat seat(tool);
    reel.show_at(seat);
    Witness witness(seat);
    const auto agrees = [&](int64_t moment) {
      reel.wind(moment);
      return witness.testimony() == at(moment).testimony;
    };
    for (int64_t moment = 0; moment < std::ssize(moments); ++moment) {
      ASSERT_TRUE(agrees(moment)) << "stepping to " << moment;
      const bool arrival = moment > 0 && at(moment).stage != at(moment - 1).stage;
      ASSERT_TRUE(!arrival || agrees(moment - 1)) << "back from " << moment;
    }
    for (int32_t leap = 1; leap <= leaps; ++leap) {
      const int32_t turn = 1 + leap * 7919 % reel.extent().turns;
      const int64_t moment = reel.find(turn);
      EXPECT_TRUE(agrees(moment) && agrees(moment - 1)) << "seeking turn " << turn;
      EXPECT_GE(at(moment).turn, turn);
      EXPECT_LT(at(moment - 1).turn, turn);
    }
  }

  const Moment& at(int64_t moment) const { return moments.at(static_cast<size_t>(moment)); }

  Scratch folder;
  std::string file = folder.path() + "/run.jsonl";
  std::vector<Moment> moments;
};

const Packs with_moles{.json = R"({
  "classes": {"mole": {"like": "warden", "name": "mole", "glyph": "m", "colour": "brown"}},
  "terrain": {"grid:floor": {"name": "loam", "glyph": ","}}
})"};

TEST(Film, PlayingSteppingSeekingAndRewindingShowWhatWasSeenThoughAPackIsGone) {
  const Context then = game(with_moles);
  Shoot shoot;
  shoot.play(then, 3, {"Ada", then.row("classes", "test:mole"), then.row("routes", "dungeon")},
             520);
  ASSERT_NE(shoot.moments.front().stage, shoot.moments.back().stage);
  shoot.expect_to_be_shown_by(game(), 6);
}

TEST(Film, SoDoesTheWayDownFromARegionToASmallerMap) {
  const Context tool = game();
  Shoot shoot;
  shoot.play(tool, 1, {.name = "Ada", .start = tool.row("stages", "duskmoor")}, 800);
  ASSERT_NE(shoot.moments.front().stage, shoot.moments.back().stage);
  shoot.expect_to_be_shown_by(tool, 1);
}

TEST(FilmSoak, WholeRunsAreShownAsTheyWereSeenByAGameWithNoMagic) {
  for (uint64_t seed = 1; seed <= 6; ++seed) {
    Shoot shoot;
    shoot.play(game({.enable = {"tides", "hushwood", "galecrest"}}), seed, {"Ada"}, 30'000);
    shoot.expect_to_be_shown_by(game({.disable = {"wands", "scrolls", "spiders"}}), 200);
  }
}

// Somebody who has a pack of their own, and edits it.
struct Maker : Player {
  void edit(const std::string& version, const std::string& rows) const {
    write("data/spinneret/packs/mine/pack.json",
          R"({"id": "mine", "version": ")" + version + "\"}");
    write("data/spinneret/packs/mine/rows.json", rows);
  }
  void remove_pack() const { std::filesystem::remove_all(data("packs")); }

  std::string asciicast(const std::string& file, const Words& options = {}) const {
    const Exit exit = run(Words{"replay", file, "--asciicast", path() + "/out.cast"} + options);
    EXPECT_EQ(exit.status, 0) << exit.err;
    return read_file(path() + "/out.cast");
  }
};

TEST(Film, LooksTheSameOnceNumbersHaveChangedAndRowsAreRenamed) {
  const Maker maker;
  maker.edit("1.0.0", R"({"classes": {"mole": {"like": "warden", "name": "mole", "glyph": "m"}}})");
  const std::string file = maker.path() + "/run.jsonl";
  ASSERT_EQ(
      maker.run({"sim", "--route=dungeon", "--class=mole", "--turns=60", "--record", file}).status,
      0);
  const std::string then = maker.asciicast(file);

  maker.edit("2.0.0", R"({
    "classes": {"vole": {"like": "adept", "was": "mole", "name": "vole", "glyph": "v"}},
    "terrain": {"grid:floor": {"glyph": ","}}})");
  EXPECT_TRUE(maker.asciicast(file) == then);
  const Exit verified = maker.run({"replay", file, "--verify"});
  EXPECT_EQ(verified.status, 1);
  EXPECT_THAT(verified.err, AllOf(HasSubstr("not the rules that made it"),
                                  HasSubstr(R"(recorded with "mine" 1.0.0, not 2.0.0)")));

  maker.remove_pack();
  EXPECT_TRUE(maker.asciicast(file) == then);
  EXPECT_THAT(maker.run({"replay", file}).out, HasSubstr(" mole in the Cellars"));
}

TEST(Film, NamesARuneWhosePackIsGone) {
  const Maker maker;
  maker.edit("1.0.0", R"({
    "affixes": {"mossy": {"before": "old mossy"}},
    "classes": {"heroes:warden": {"hooks": {"start": {
      "do": "belongings", "among": "weapons", "then": {"do": "affix", "affix": "mossy"}}}}}})");
  const std::string file = maker.path() + "/run.jsonl";
  ASSERT_EQ(maker.run({"sim", "--class=warden", "--turns=2", "--record", file}).status, 0);
  maker.remove_pack();
  EXPECT_THAT(maker.asciicast(file, {"--columns=130"}), HasSubstr("mossy long sword"));
}

TEST(Film, OfARunThatWentOnUnderNewerRulesShowsEachPartAsItWas) {
  const Maker maker;
  const auto call_wardens = [&](const std::string& version, const std::string& name) {
    maker.edit(version, R"({"classes": {"heroes:warden": {"name": ")" + name + "\"}}}");
  };
  call_wardens("1.0.0", "mole");
  ASSERT_EQ(maker.play("...S").status, 0);
  call_wardens("1.1.0", "vole");
  ASSERT_EQ(maker.play("..S").status, 0);
  maker.remove_pack();

  const Reel reel(game(), maker.recording);
  ASSERT_EQ(reel.extent().moments, 6);
  const Seat seat(game());
  reel.show_at(seat);
  const auto runs = seat.link<Runs>();
  for (int32_t turn = 0; turn <= 5; ++turn) {
    reel.wind(reel.find(turn));
    EXPECT_EQ(runs.report().turn, turn);
    EXPECT_THAT(runs.report().summary, HasSubstr(turn <= 3 ? "mole" : "vole"));
  }
}

TEST(Film, NeedsNoPackThatIsInstalledButBroken) {
  const Maker maker;
  const std::string file = maker.path() + "/run.jsonl";
  maker.edit("1.0.0", "{}");
  ASSERT_EQ(maker.run({"sim", "--route=dungeon", "--turns=3", "--record", file}).status, 0);
  maker.edit(R"(1.0.0", "enabled_by_default": false, "summary": "Off)", "{ broken");
  EXPECT_THAT(maker.asciicast(file), HasSubstr("HP"));
}

struct Damage {
  Damage() { shoot.play(game(), 1, {.name = "Ada", .route = game().row("routes", "dungeon")}, 50); }

  // Of the recording, once the digits of its last take are replaced.
  std::string trouble_with(const std::function<std::string(std::string)>& change) {
    std::string contents = read_file(shoot.file);
    const size_t start = contents.rfind(R"({"film":")") + 9;
    const size_t size = contents.find('"', start) - start;
    contents.replace(start, size, change(contents.substr(start, size)));
    const Reel reel(game(), shoot.folder.write("damaged.jsonl", contents));
    moments = reel.extent().moments;
    return reel.extent().trouble != nullptr ? reel.extent().trouble : "";
  }

  Shoot shoot;
  int64_t moments = 0;
};

TEST(Film, DamageIsNamedWithItsLineAndAllBeforeItCanBeWatched) {
  Damage damage;
  const auto flipped = [](std::string digits) {
    char& digit = digits[digits.size() / 2];
    digit = digit == 'A' ? 'B' : 'A';
    return digits;
  };
  EXPECT_THAT(damage.trouble_with(flipped), testing::ContainsRegex(":[0-9]+: the film is damaged"));
  EXPECT_EQ(damage.moments, 41);
  EXPECT_THAT(damage.trouble_with([](const auto& digits) { return digits.substr(0, 41); }),
              HasSubstr("damaged"));
  EXPECT_THAT(damage.trouble_with([](const auto& digits) { return "é" + digits; }),
              HasSubstr("not base64"));
  // The head of a zstd frame that holds 4 GiB.
  EXPECT_THAT(damage.trouble_with([](const auto&) { return "KLUv/eAAAAAAAQAAAAEAAA=="; }),
              HasSubstr("over 16 MiB"));
}

TEST(Film, ATakeMayGoOnOverSeveralLines) {
  Damage damage;
  EXPECT_EQ(damage.trouble_with([](std::string digits) {
    return digits.insert(10, "\",\"continues\":true}\n{\"film\":\"");
  }),
            "");
  EXPECT_EQ(damage.moments, 50);
}

}  // namespace spn::test::tools::film
