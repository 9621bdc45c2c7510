// The real game, with 1 GiB of address space and a few seconds of processor time, and files past
// the limits that docs/limits.md states.
#include <gmock/gmock.h>

#include <filesystem>
#include <spinneret/outline.hpp>

#include "forgery.hpp"
#include "support/arena.hpp"
#include "support/program.hpp"
#include "varint.hpp"

namespace spn::test::limits {

using testing::HasSubstr;

constexpr size_t mib = 1 << 20;

// For each number below the count, the text with that number in place of each @.
std::string each(size_t count, std::string_view text) {
  std::string all;
  for (size_t number = 0; number < count; ++number) {
    for (const char c : text) c == '@' ? all += std::to_string(number) : all += c;
  }
  return all;
}

std::string numbers(std::initializer_list<uint64_t> values) {
  std::string bytes;
  for (const uint64_t value : values) varint::append(bytes, value);
  return bytes;
}

class Limits : public testing::Test, public Home {
 protected:
  Exit run_capped(const Words& arguments) const {
    return execute(
        Words{"sh", "-c", std::string(CAPS) + "exec \"$@\"", "sh", game_program} + arguments,
        environment());
  }

  std::string refusal(const Words& arguments) const {
    const Exit exit = run_capped(arguments);
    EXPECT_EQ(exit.status, 1) << exit.err;
    return exit.err;
  }

  std::string write_zeroes(const std::string& name, size_t size) const {
    std::string file = write(name, "");
    std::filesystem::resize_file(file, size);
    return file;
  }

  Words with_pack(const std::string& content) const {
    write("mod/pack.json", R"({"version": "1.0.0", "optional": ["absent"]})");
    write("mod/rows.json", content);
    return {"sim", "--turns", "1", "--route", "dungeon", "--plugin-dir", path() + "/mod"};
  }

  std::string refusal_of_save(const std::vector<uint8_t>& save) const {
    write("data/spinneret/saves/Ann.save", std::string(save.begin(), save.end()));
    return refusal({"--name", "Ann"});
  }

  // No packs, no commands, and a world of only itself; then these sections.
  static std::vector<uint8_t> save_with(fuzz::Parts sections) {
    sections.insert(sections.begin(),
                    {numbers({0, 0}), "entities" + numbers({0, 1, 0, 2, 0, 0, 1, 0})});
    return fuzz::sealed_save(sections);
  }

  Words with_recording(const std::string& lines) const {
    const std::string header =
        R"({"format":"spinneret recording","version":1,"seed":1,"packs":{}})";
    return {"replay", write("run.jsonl", header + "\n" + lines + "\n")};
  }
};
using LimitsSoak = Limits;

TEST_F(Limits, EveryJsonFileHasTheSameOnesOfSizeAndNesting) {
  const std::string deep = R"({"a":)" + std::string(100'000, '[');
  const Words pack = with_pack("{}");
  for (const auto& [file, arguments] :
       std::map<std::string, Words>{{"mod/rows.json", pack},
                                    {"mod/pack.json", pack},
                                    {"config/spinneret/pack-settings.json", pack},
                                    {"config/spinneret/settings.json", {"--name", "Ann"}},
                                    {"scene.json", {"scenario", path() + "/scene.json"}}}) {
    with_pack("{}");
    write_zeroes(file, 4096 * mib);
    EXPECT_THAT(refusal(arguments), HasSubstr(file + ": it is over 16 MiB"));
    write(file, deep);
    EXPECT_THAT(refusal(arguments), HasSubstr(file + ":1: it nests over 64 deep"));
    std::filesystem::remove(path() + "/" + file);
  }
}

TEST_F(Limits, ASaveIsRefusedByItsSizeOrByWhatItSaysItHolds) {
  write_zeroes("data/spinneret/saves/Ann.save", 4096 * mib);
  EXPECT_THAT(refusal({"--name", "Ann"}), HasSubstr("over the limit"));

  const std::string claims_2_gib("\x28\xB5\x2F\xFD\xA0\0\0\0\x80\x01\0\0", 12);
  EXPECT_THAT(refusal_of_save(fuzz::sealed_frame(claims_2_gib)), HasSubstr("over 256 MiB"));
  EXPECT_THAT(refusal_of_save(
                  fuzz::sealed_save({numbers({0, 0}), "entities" + numbers({0, 1, 0, 1'000'001})})),
              HasSubstr("1000000 entities"));
  const std::string nested = each(1000, numbers({1, 0, SPN_FIELD_STRUCT, 0}));
  EXPECT_THAT(refusal_of_save(save_with({"grid:map" + numbers({0}) + nested})),
              HasSubstr("nest too deep"));
  const std::string terrain = numbers({1}) + fuzz::counted("terrain") + numbers({SPN_FIELD_ROW, 1});
  EXPECT_THAT(
      refusal_of_save(save_with({"grid:map" + numbers({0}) + terrain + numbers({1, 20 * mib})})),
      HasSubstr("64 MiB"));
}

TEST_F(Limits, ARecordingIsRefusedAtALineThatIsTooLongOrIntricate) {
  EXPECT_THAT(refusal({"replay", write_zeroes("run.jsonl", 4096 * mib)}),
              HasSubstr("at most 262144 bytes"));
  const std::string deep = std::string(100'000, '[') + std::string(100'000, ']');
  EXPECT_THAT(refusal(with_recording(R"({"film":)" + deep + R"(,"a":1,"b":2})")),
              HasSubstr("run.jsonl:2: a line of a recording has at most 4096 values"));
  // In base64, a zstd frame that claims 2 GiB.
  EXPECT_THAT(refusal(with_recording(R"({"film":"KLUv/aAAAACAAQAA"})")), HasSubstr("over 16 MiB"));
}

// Each row needs the next, and the last needs a pack that is not there.
TEST_F(LimitsSoak, RowsMayBeLeftOutInAShortChainOnly) {
  const auto chain = [&](int32_t length) {
    std::string rows;
    for (int32_t n = 0; n < length; ++n)
      rows += "\"r" + std::to_string(n) + R"(":{"traits":"r)" + std::to_string(n + 1) + "\"},";
    return with_pack(R"({"traits":{)" + rows + "\"r" + std::to_string(length) +
                     R"(":{"traits":"absent:trait"}}})");
  };
  EXPECT_EQ(run_capped(chain(30)).status, 0);
  EXPECT_THAT(refusal(chain(10'000)), HasSubstr("a chain of over 32"));
}

TEST_F(LimitsSoak, PacksAreRefusedPastTheirValuesRowsAndLists) {
  EXPECT_THAT(refusal(with_pack(R"({"a": [)" + each(1'000'000, "0,") + "0]}")),
              HasSubstr("over 1000000 values"));
  EXPECT_THAT(refusal(with_pack(R"({"traits": {)" + each(200'000, R"("r@":{},)") + R"("z":{}}})")),
              HasSubstr("over 200000 rows"));
  EXPECT_THAT(refusal(with_pack(R"({"traits": {"a": {"traits": [)" + each(65'536, R"("a",)") +
                                R"("a"]}}})")),
              HasSubstr("65536 items"));
}

TEST_F(LimitsSoak, ManyFilesThatEachFitAreRefusedTogether) {
  const Words arguments = with_pack("{}");
  const std::string notes = R"({"_notes": [)" + each(900'000, "0,") + "0]}";
  for (int32_t n = 0; n < 40; ++n) write("mod/" + std::to_string(n) + ".json", notes);
  EXPECT_THAT(refusal(arguments), HasSubstr("over 256 MiB"));
}

TEST_F(LimitsSoak, ASmallPackCannotMultiplyItselfIntoMuchMemoryOrTime) {
  const std::string copies = each(100'000, R"("c@":{"like":"a"},)") + R"("z":{}})";
  const std::string list = R"("a":{"traits":[)" + each(60'000, R"("a",)") + R"("a"]},)";
  EXPECT_THAT(refusal(with_pack(R"({"traits":{)" + list + copies + "}")),
              HasSubstr("over 256 MiB"));
  const std::string stats = R"({"stats":{)" + each(60'000, R"("s@":{},)") + R"("z":{}},)";
  const std::string pairs = R"("a":{"stats":{)" + each(60'000, R"("s@":1,)") + R"("z":1}})";
  EXPECT_THAT(refusal(with_pack(stats + R"("traits":{)" + pairs + "}}")),
              HasSubstr("over 256 MiB"));
}

TEST_F(LimitsSoak, NearlyAsManyRowsAsAreAllowedLoadAndPlay) {
  const std::string rows = each(190'000, R"("r@":{"name":"a"},)") + R"("z":{}}})";
  const Exit exit = run_capped(with_pack(R"({"traits": {)" + rows));
  EXPECT_EQ(exit.status, 0) << exit.err;
}

TEST_F(LimitsSoak, ASmallSaveCannotMultiplyItselfIntoMuchMemoryOrTime) {
  fuzz::Parts streams;
  for (size_t n = 0; n < 100'000; ++n)
    streams.push_back("dice/" + std::to_string(n) + numbers({0, 1}));
  EXPECT_THAT(refusal_of_save(save_with(streams)), HasSubstr("over 256 MiB"));

  // A dropped list of structs that each hold 60,000 empty ones.
  write("data/spinneret/packs/mod/pack.json", R"({"version": "1.0.0", "dropped": "bag.old"})");
  write("data/spinneret/packs/mod/main.lua", R"(spn.component("bag", {count = "int"}))");
  const std::string empties =
      numbers({60'000}) + each(60'000, numbers({0, SPN_FIELD_STRUCT, 0, 0}));
  const std::string list =
      numbers({1}) + fuzz::counted("old") + numbers({SPN_FIELD_STRUCT, 1}) + empties;
  const std::string values = numbers({1, 1'000'000}) + std::string(1'000'000, '\1');
  EXPECT_THAT(refusal_of_save(save_with({"mod:bag" + numbers({0}) + list + values})),
              HasSubstr("over 256 MiB"));
}

TEST_F(LimitsSoak, ASaveWithEveryComponentOnItsLastEntityFits) {
  fuzz::Parts save{numbers({0, 0}), "entities" + numbers({0, 1, 0, 1'000'000, 0, 0}) +
                                        each(999'999, numbers({1, 0}))};
  for (const Declaration& one : Outline(game()).all(SPN_DECLARED_COMPONENT))
    save.push_back(one.pack + std::string(":") + one.name + numbers({0, 0, 999'999, 0}));
  EXPECT_THAT(refusal_of_save(fuzz::sealed_save(save)), HasSubstr("impossible"));
}

}  // namespace spn::test::limits
