#pragma once

#include "line_reader.hpp"
#include "scenery.hpp"

namespace spn::replay {

// One seat's film, read from a recording and held packed. A moment is a shot's place in it, from 0.
class FilmIndex {
 public:
  explicit FilmIndex(const Tool& tool) : scenery(tool) {}

  // If it throws, all that came before the fault is here.
  void read(const std::string& path, int32_t seat) {
    LineReader lines(path);
    seed = lines.header().seed;
    std::string compressed;
    while (lines.advance()) {
      if (lines.is_torn()) continue;
      lines.placed([&] { take_in(parse_film(lines.line()), seat, compressed); });
    }
  }

  int64_t length() const { return std::ssize(turns_); }
  int32_t turn_at(int64_t moment) const { return turns_[static_cast<size_t>(moment)]; }
  int32_t last_turn() const { return turns_.empty() ? 0 : turns_.back(); }

  // The first that reaches this turn, or else the last.
  int64_t find(int32_t turn) const {
    const int64_t first = std::lower_bound(turns_.begin(), turns_.end(), turn) - turns_.begin();
    return std::min(first, length() - 1);
  }

  // Each gives that end of the film if there is none.
  int64_t arrival_after(int64_t moment) const {
    const auto next = std::upper_bound(arrivals_.begin(), arrivals_.end(), moment);
    return next == arrivals_.end() ? length() - 1 : *next;
  }
  int64_t arrival_before(int64_t moment) const { return last_up_to(arrivals_, moment - 1); }
  int64_t whole_up_to(int64_t moment) const { return last_up_to(wholes_, moment); }

  struct Still {
    const wire::RowNumbers& row_numbers;
    std::string_view frame;
  };

  // Lasts until the next call.
  Still still(int64_t moment) {
    const StoredTake& stored = *std::prev(
        std::partition_point(takes_.begin(), takes_.end(),
                             [moment](const StoredTake& one) { return one.first <= moment; }));
    if (opened_ != &stored) take_ = wire::decode<Take>({}, decompress(stored.compressed));
    opened_ = &stored;
    return {*stored.row_numbers, take_.shots[static_cast<size_t>(moment - stored.first)].frame};
  }

  Scenery scenery;
  uint64_t seed = 0;

 private:
  static constexpr size_t most_shots = 2'000'000;
  static constexpr int64_t longest_run_up = 2000;
  static constexpr size_t largest_film = size_t{256} << 20;  // Packed, or unpacked.

  // A take, as the recording has it.
  struct StoredTake {
    int64_t first;
    const wire::RowNumbers* row_numbers;
    std::string compressed;
  };

  static int64_t last_up_to(const std::vector<int64_t>& moments, int64_t moment) {
    const auto next = std::upper_bound(moments.begin(), moments.end(), moment);
    return next == moments.begin() ? 0 : *std::prev(next);
  }

  // A take's lines are all together, so any other line ends one that a crash cut short.
  void take_in(const std::optional<FilmLine>& line, int32_t seat, std::string& compressed) try {
    if (!line || line->seat != seat) return compressed.clear();
    compressed += line->digits;
    if (compressed.size() > 2 * largest_take) throw wire::Garbled("it unpacks to over 16 MiB");
    if (!line->continues) add(std::exchange(compressed, {}));
  } catch (const wire::Garbled& fault) {
    throw Failure(fmt::format("the film is damaged: {}", fault.what()));
  }

  void add(std::string compressed) {
    const std::string bytes = decompress(compressed);
    size_ += std::max(bytes.size(), compressed.size());
    if (size_ > largest_film) throw Failure("only the first 256 MiB of a film can be watched");
    const auto take = wire::decode<Take>({}, bytes);
    if (take.shots.empty()) throw wire::Garbled("a take is empty");
    if (take.opening ? !take.shots.front().whole : row_numberings_.empty())
      throw wire::Garbled("its beginning is missing");
    wire::RowNumbers& row_numbers =
        take.opening ? row_numberings_.emplace_back() : row_numberings_.back();
    for (const std::string& prop : take.props) row_numbers.list(scenery.add(prop));
    takes_.push_back({length(), &row_numbers, std::move(compressed)});
    int64_t turn = 0;
    for (const Shot& shot : take.shots) index(shot, turn += shot.turns);
  }

  void index(const Shot& shot, int64_t turn) {
    if (turns_.size() == most_shots)
      throw Failure(fmt::format("only the first {} moments can be watched", most_shots));
    if (turn < last_turn() || turn > INT32_MAX) throw wire::Garbled("its turns are out of order");
    if (!shot.whole && length() - wholes_.back() > longest_run_up)
      throw wire::Garbled("it goes too long without a whole view");
    if (shot.whole) wholes_.push_back(length());
    if (shot.arrival) arrivals_.push_back(length());
    turns_.push_back(static_cast<int32_t>(turn));
  }

  std::deque<wire::RowNumbers> row_numberings_;  // One for each stretch of play.
  std::deque<StoredTake> takes_;
  size_t size_ = 0;
  std::vector<int32_t> turns_;
  std::vector<int64_t> wholes_, arrivals_;
  const StoredTake* opened_ = nullptr;
  Take take_;
};

}  // namespace spn::replay
