// One hero's view as a stream of changes. It is made from that view alone.
#pragma once

#include <cstring>
#include <utility>

#include "change.hpp"

namespace spn::wire {

// Sections as they were last sent.
class SentSections {
 public:
  // Adds a patch if the fields differ from those that the section had.
  void revise(int32_t number, std::vector<Patch>& patches, auto& rows, const auto&... fields) {
    sections_.resize(std::max(sections_.size(), static_cast<size_t>(number) + 1));
    Section& section = sections_[static_cast<size_t>(number)];
    if (is_unchanged(section, fields...)) return;
    draft_.clear();
    Writer(rows, draft_)(fields...);
    const std::string_view now(draft_.data(), draft_.size());
    if (now == section.bytes) return;
    patches.push_back(Patch::between(number, section.bytes, now));
    section.bytes = now;
  }

  std::vector<Patch> whole() const {
    std::vector<Patch> patches;
    patches.reserve(sections_.size());
    for (int32_t number = 0; const Section& section : sections_)
      patches.push_back({.section = number++, .middle = section.bytes});
    return patches;
  }

  void clear() { sections_.clear(); }

 private:
  struct Section {
    std::string bytes;
    std::string memory;  // Of a lone span, whose elements must hold no pointers.
  };

  // Most lists stay the same for many turns, and to compare one is far quicker than to write it.
  static bool is_unchanged(Section& section, const Array auto& list) {
    const std::string_view now(reinterpret_cast<const char*>(list.data), span(list).size_bytes());
    if (!section.bytes.empty() && now == section.memory) return true;
    section.memory = now;
    return false;
  }
  static bool is_unchanged(Section& /*section*/, const auto&... /*fields*/) { return false; }

  std::vector<Section> sections_;
  std::vector<char> draft_;
};

// Rows is as for a Writer.
template <class Rows>
class ViewEncoder {
 public:
  explicit ViewEncoder(Rows& rows) : rows_(rows) {}

  // Cues last for one command. This keeps them for the next change.
  void hear(const View& view) {
    if (std::exchange(serial_, view.serial) == view.serial) return;
    for (const Cue& cue : view.cues) cues_.push_back(encode(rows_, cue));
  }

  // What has changed since the last call. The view must have a hero, and all of its parts.
  Change advance(View view, bool whole = false) {
    hear(view);
    Change change{.hilly = view.heights != nullptr, .cues = std::exchange(cues_, {})};
    const Shape shape{view.width, view.height, change.hilly};
    change.whole = std::exchange(shape_, shape) != shape || whole;
    if (change.whole) {
      sent_sections_.clear();
      planes_ = {tile_count(view), change.hilly};
    }
    int32_t section = 0;
    go_through_sections(
        [&](const auto&... fields) {
          sent_sections_.revise(section++, change.patches, rows_, fields...);
        },
        view);
    for_each_plane([](const auto* now, auto& known, auto& runs) { find_changes(now, known, runs); },
                   view, planes_, change);
    return change;
  }

  // All of the view as it was last advanced to, with no cues.
  Change whole() const {
    Change change{.whole = true, .hilly = shape_.hilly, .patches = sent_sections_.whole()};
    Planes blank(planes_.terrain.size(), change.hilly);
    for_each_plane(
        [](const auto& now, auto& known, auto& runs) { find_changes(now.data(), known, runs); },
        planes_, blank, change);
    return change;
  }

 private:
  struct Shape {
    int32_t width = 0, height = 0;
    bool hilly = false;

    bool operator==(const Shape&) const = default;
  };

  // Brings `known` up to date. Little of a map changes in a turn, so most is passed over in blocks.
  template <class T>
  static void find_changes(const T* now, std::vector<T>& known, std::vector<Run<T>>& runs) {
    constexpr size_t block = 128;
    size_t end_of_run = 0;
    for (size_t start = 0; start < known.size(); start += block) {
      const size_t end = std::min(start + block, known.size());
      if (std::memcmp(now + start, &known[start], (end - start) * sizeof(T)) == 0) continue;
      for (size_t index = start; index < end; ++index) {
        if (now[index] == known[index]) continue;
        known[index] = now[index];
        if (runs.empty() || index != end_of_run || runs.back().value != now[index])
          runs.push_back({static_cast<uint32_t>(index - end_of_run), 0, now[index]});
        ++runs.back().length;
        end_of_run = index + 1;
      }
    }
  }

  Rows& rows_;
  Shape shape_;
  SentSections sent_sections_;
  Planes planes_;
  int64_t serial_ = -1;
  std::vector<std::string> cues_;
};

}  // namespace spn::wire
