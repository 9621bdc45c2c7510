// What the player has been told. The messages of one command run on as a paragraph.
#pragma once

#include <utility>

#include "animation/overlays.hpp"
#include "tuning.hpp"
#include "widgets/console.hpp"

namespace spn::ui {

// Of a line that tells of a cue.
struct Origin {
  int32_t cue = -1;  // Its place among its command's cues.
  Row message = no_row;
  bool routine = false;  // It may scroll away unread.
};

class Log : public Context {
 public:
  explicit Log(const Context& context) : Context(context) {}

  void add(std::string words, spn_tone tone = SPN_TONE_PLAIN, Origin origin = {}) {
    if (words.empty()) return;
    console_.announce(words);
    Entry entry{std::move(words), tone, paragraph_, origin};
    if (!entries_.empty() && entries_.back().words == entry.words) {
      entry.repeats += entries_.back().repeats;
      entries_.pop_back();
    }
    entries_.push_back(std::move(entry));
    if (count_of(entries_) > limit_) entries_.pop_front();
    tail_size_ = {};
  }

  // Whatever came before is fit to scroll away.
  void start_paragraph() { ++paragraph_; }

  // The player has pressed a key, so all that is there now is old news, and fades.
  void age() {
    if (!entries_.empty() && entries_.back().paragraph >= first_fresh_) tail_size_ = {};
    first_fresh_ = ++paragraph_;
  }

  // During an animation, the latest command's lines are shown only as far as that many cues.
  void disclose(int32_t cues = INT32_MAX) {
    disclosed_ = cues;
    restless_ = false;
    tail_size_ = {};
  }

  // An overlay has been colouring it, so it changes from frame to frame.
  bool is_restless() const { return restless_; }

  void clear() {
    entries_.clear();
    tail_size_ = {};
  }

  Lines open_paragraph(int32_t width) const { return lines_from(start_of(paragraph_), width); }

  // Whether anything but routine would scroll out of a pane of that size.
  bool overflows(Point size) const {
    const auto notable = std::find_if(start_of(paragraph_), entries_.end(),
                                      [](const Entry& one) { return !one.origin.routine; });
    return count_of(lines_from(notable, size.x)) > size.y;
  }

  // The last lines, as many as fit.
  std::span<const Line> tail(Point size) {
    if (tail_size_ != size) tail_ = lines_from(start_of(recent_paragraph(size.y)), size.x);
    tail_size_ = size;
    return std::span(tail_).last(std::min(tail_.size(), static_cast<size_t>(size.y)));
  }

  Lines history(int32_t width) const {
    Lines lines;
    for (const Entry& entry : entries_) {
      set(entry, theme::of_tone(entry.tone)).wrap_into(lines, width);
    }
    return lines;
  }

 private:
  struct Entry {
    std::string words;
    spn_tone tone;
    int64_t paragraph;
    Origin origin;
    int32_t repeats = 1;
  };

  int64_t recent_paragraph(int32_t count) const {
    int64_t paragraph = INT64_MAX;
    for (auto entry = entries_.rbegin(); entry != entries_.rend() && count > 0; ++entry) {
      if (entry->paragraph != paragraph) --count;
      paragraph = entry->paragraph;
    }
    return paragraph;
  }

  using Place = std::deque<Entry>::const_iterator;

  Place start_of(int64_t paragraph) const {
    return std::partition_point(entries_.begin(), entries_.end(),
                                [=](const Entry& one) { return one.paragraph < paragraph; });
  }

  Lines lines_from(Place entry, int32_t width) const {
    Lines lines;
    while (entry != entries_.end()) {
      Line run = console_.line();
      for (const int64_t paragraph = entry->paragraph;
           entry != entries_.end() && entry->paragraph == paragraph; ++entry) {
        if (paragraph == paragraph_ && entry->origin.cue >= disclosed_) continue;
        const Colour colour = theme::of_tone(entry->tone);
        Line next = set(*entry, paragraph >= first_fresh_ ? colour : darker(colour));
        if (paragraph == paragraph_ && entry->origin.message)
          restless_ |= overlays_.letter(entry->origin.message, next.cells());
        // A message that could have a line to itself is not split over two.
        const bool splits = run.width() <= width && run.width() + 1 + next.width() > width;
        if (splits && next.width() <= width && run.width() > 0) {
          lines.push_back(std::exchange(run, console_.line()));
        }
        run.gap(1).add(next);
      }
      if (run.width() > 0) run.wrap_into(lines, width);
    }
    return lines;
  }

  Line set(const Entry& entry, Colour colour) const {
    Line line = console_.line(entry.words, colour);
    if (entry.repeats > 1) line.add(" (x" + std::to_string(entry.repeats) + ")", darker(colour));
    return line;
  }

  const Console& console_ = part<Console>();
  const Overlays& overlays_ = part<Overlays>();
  int32_t limit_ = part<TuningTable>().tuning().history;
  std::deque<Entry> entries_;
  int64_t paragraph_ = 0;
  int64_t first_fresh_ = 0;
  int32_t disclosed_ = INT32_MAX;
  mutable bool restless_ = false;
  Lines tail_;
  Point tail_size_{};  // What tail_ was made for; nothing when it is out of date.
};

}  // namespace spn::ui
