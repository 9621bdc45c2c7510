#pragma once

#include <spinneret/seat.hpp>
#include <spinneret/tool.hpp>

#include "film.hpp"
#include "wire/view_encoder.hpp"

namespace spn::replay {

// Numbers rows as they are first seen, and makes a prop of each.
class PropMaker {
 public:
  explicit PropMaker(const Context& content) : content_(content) {}

  int32_t number_of(Row row) {
    if (!row_numbers_.has(row)) introduce(row);
    return row_numbers_.number_of(row);
  }

  std::vector<std::string> take_new() { return std::exchange(new_, {}); }

 private:
  [[gnu::noinline]] void introduce(Row row) {
    row_numbers_.add(row);
    new_.push_back(wire::encode(
        row_numbers_, Prop{std::string(content_.table_of(row)), std::string(content_.id_of(row)),
                           list_of<Look>(row), list_of<Message>(row), list_of<GaugeStyle>(row),
                           list_of<Affix>(row)}));
  }

  template <class T>
  std::vector<T> list_of(Row row) const {
    const T* facet = Facet<T>(content_).find(row);
    return facet != nullptr ? std::vector{*facet} : std::vector<T>{};
  }

  const Context& content_;
  wire::RowNumbers row_numbers_;
  std::vector<std::string> new_;
};

// Films one seat of a world.
class FilmRecorder {
 public:
  FilmRecorder(const Tool& tool, const World& world, int32_t number)
      : seat_(tool), number_(number) {
    follow(world);
    if (const View* view = seated_.try_view(0); view != nullptr && view->has_hero) {
      stage_ = view->stage;
      over_ = view->outcome != SPN_PLAYING;
    }
  }

  void follow(const World& world) const { seat_.sit(world, number_); }
  bool has_hero() const { return stage_ != no_row; }

  // After every command, as its cues last no longer. Several may then go into one shot.
  void hear() {
    const View* view = over_ ? nullptr : seated_.try_view(SPN_VIEW_CUES);
    if (view == nullptr || !view->has_hero) return;
    view_encoder_.hear(*view);
    stale_ = true;
    // Nobody asks for a shot between a hero's joining and their first move.
    if (!has_hero()) shoot();
  }

  // Does nothing if there has been no command since the last.
  void shoot() {
    const View* view = std::exchange(stale_, false) ? seated_.try_view(SPN_VIEW_ALL) : nullptr;
    if (view == nullptr) return;
    Shot shot{.turns = view->turn - std::exchange(turn_, view->turn),
              .arrival = std::exchange(stage_, view->stage) != view->stage};
    over_ = view->outcome != SPN_PLAYING;
    Frame frame{view_encoder_.advance(*view, shot.arrival || shots_since_whole_ >= longest_run_up)};
    shot.whole = frame.change.whole;
    shots_since_whole_ = shot.whole ? 0 : shots_since_whole_ + 1;
    frame.pages = turn_pages(view->at, frame.change);
    shot.frame = wire::encode(props_, frame);
    held_bytes_ += shot.frame.size();
    take_.shots.push_back(std::move(shot));
  }

  bool is_empty() const { return take_.shots.empty(); }
  bool is_full() const { return held_bytes_ >= full_take; }

  // Hands over the shots so far, packed.
  std::string cut() {
    take_.props = props_.take_new();
    turn_ = 0;
    held_bytes_ = 0;
    return compress(wire::encode(props_, std::exchange(take_, {})));
  }

 private:
  // A seek reads every frame since the last whole one.
  static constexpr int32_t longest_run_up = 500;
  static constexpr size_t full_take = 64 << 10;

  std::vector<wire::Patch> turn_pages(Point hero, const wire::Change& change) {
    std::vector<wire::Patch> patches;
    if (change.whole) pages_.clear();
    const auto note = [&](int32_t page, const Command& subject) {
      pages_.revise(page, patches, props_, seated_.ask(SPN_ASK_ABOUT, subject).lines);
    };
    note(about_the_hero, {.target = hero});
    // The discoveries are dear to list, and a hero is told of each.
    if (!change.whole && change.cues.empty()) return patches;
    spn_rows ledgers = lend(seated_.rows("ledgers"));
    ledgers.size = std::min<uint32_t>(ledgers.size, most_ledgers);
    pages_.revise(ledger_list, patches, props_, ledgers);
    for (int32_t page = first_ledger; const Row ledger : ledgers) note(page++, {.choice = ledger});
    return patches;
  }

  Seat seat_;
  Seated seated_{seat_.context()};
  int32_t number_;
  PropMaker props_{seated_};
  wire::ViewEncoder<PropMaker> view_encoder_{props_};
  wire::SentSections pages_;
  Take take_{.opening = true};
  size_t held_bytes_ = 0;
  int32_t turn_ = 0;  // Of the take's last shot.
  int32_t shots_since_whole_ = 0;
  Row stage_ = no_row;
  bool stale_ = false;
  bool over_ = false;  // The hero's end has been shot.
};

}  // namespace spn::replay
