#pragma once

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <spinneret/reels.hpp>

#include "fuzz/target.hpp"

namespace spn::fuzz {

// The input is a recording, which is verified and then watched.
class RecordingTarget : public Target {
 public:
  std::optional<std::string> seed(size_t index) override {
    constexpr std::array starts{"floor_1",  "floor_7",  "sunscar",
                                "floor_13", "duskmoor", "hellmouth"};
    if (index >= starts.size()) return std::nullopt;
    const std::string file = home.path() + "/seed-" + std::to_string(index) + ".jsonl";
    game.run("sim", {{"seed", {std::to_string(index)}},
                     {"start", {starts.at(index)}},
                     {"turns", {index == 0 ? "20" : "110"}},
                     {"record", {file}}});
    return test::read_file(file);
  }

  void run(std::string_view input) override {
    const std::string file = home.write("recording.jsonl", input);
    watch(file, hash_of(input), 1);
    game.run("replay", {{"file", {file}}, {"verify", {}}});
  }

  std::string mutated(std::string_view input, Random& random) override {
    return mutated_json_lines(input, words, random);
  }

 protected:
  // Leaps about, and plays a few moments after each leap.
  void watch(const std::string& file, size_t hash, int32_t leaps) {
    const Reel reel(tool, file);
    const int64_t moments = reel.extent().moments;
    if (moments == 0) return;
    const Seat seat(tool);
    reel.show_at(seat);
    const auto screen = seat.link<Interface>();
    screen.open();
    for (Random random(hash); leaps > 0; --leaps) {
      const int64_t first = static_cast<int64_t>(random()) % moments;
      for (int64_t moment = first; moment < first + 5; ++moment) {
        reel.wind(moment);
        screen.watch(0);
      }
    }
    reel.wind(moments);
    Runs(seat.context()).try_report();
    let_a_person_play(seat);
  }
};

// The input is what a recording's film unpacks to, a part for each take.
class FilmTarget : public RecordingTarget {
 public:
  std::optional<std::string> seed(size_t index) override {
    const std::optional<std::string> recording = RecordingTarget::seed(index);
    if (!recording) return std::nullopt;
    Parts takes;
    for (const std::string& line : lines_of(*recording)) {
      if (const Json json = parsed(line); json.contains("film"))
        takes.push_back(decompressed(from_base64(json["film"])));
    }
    return joined(takes);
  }

  void run(std::string_view input) override {
    std::string recording = header_;
    for (const std::string& take : split(input))
      recording += written({{"film", to_base64(compressed(take))}}) + '\n';
    watch(home.write("recording.jsonl", recording), hash_of(input), 4);
  }

  std::string mutated(std::string_view input, Random& random) override {
    return mutated_parts(input, random);
  }

 private:
  static std::string to_base64(std::string_view bytes) {
    namespace coding = boost::archive::iterators;
    using Digits = coding::base64_from_binary<coding::transform_width<const char*, 6, 8>>;
    return {Digits(bytes.begin()), Digits(bytes.end())};
  }

  static std::string from_base64(const std::string& digits) {
    namespace coding = boost::archive::iterators;
    using Bytes = coding::transform_width<coding::binary_from_base64<const char*>, 8, 6>;
    std::string bytes(std::min(digits.size(), digits.find('=')) * 3 / 4, '\0');
    std::copy_n(Bytes(digits.data()), bytes.size(), bytes.begin());
    return bytes;
  }

  std::string header_ = lines_of(RecordingTarget::seed(0).value_or("")).at(0) + '\n';
};

}  // namespace spn::fuzz
