#include <algorithm>
#include <deque>
#include <spinneret/camera.hpp>
#include <spinneret/plugin.hpp>
#include <spinneret/tiles.hpp>
#include <utility>

#include "asciicast_writer.hpp"
#include "svg_writer.hpp"

namespace spn::svg {

class OffScreenDisplay : public Context {
 public:
  static void declare(Declarations& declare) {
    declare.service(spn_display{.open = slot<&OffScreenDisplay::open>,
                                .close = slot<&OffScreenDisplay::close>,
                                .size = slot<&OffScreenDisplay::size>,
                                .columns = slot<&OffScreenDisplay::columns>,
                                .show = slot<&OffScreenDisplay::show>,
                                .read = slot<&OffScreenDisplay::read>,
                                .now = slot<&OffScreenDisplay::now>,
                                .wake_on = slot<&OffScreenDisplay::wake_on>},
                    SPN_STANDS_BY);
    declare.service(spn_tinted_display{.choose = slot<&OffScreenDisplay::choose>,
                                       .tint = slot<&OffScreenDisplay::tint>},
                    SPN_STANDS_BY);
    declare.service(spn_camera{.resize = slot<&OffScreenDisplay::resize>,
                               .roll = slot<&OffScreenDisplay::roll>,
                               .develop = slot<&OffScreenDisplay::develop>,
                               .press = slot<&OffScreenDisplay::press>,
                               .cast = slot<&OffScreenDisplay::cast>});
  }

  explicit OffScreenDisplay(const Context& context) : Context(context) { resize({80, 24}); }

 private:
  static constexpr int32_t largest_side = 500;
  static constexpr size_t most_frames = 5000;

  bool open() const { return true; }
  void close() const {}
  void wake_on(int32_t /*descriptor*/) const {}  // Its waits run out at once in any case.
  Point size() const { return {frames_.back().width, frames_.back().height}; }
  int32_t columns(uint32_t /*glyph*/) const { return 1; }
  int64_t now() const { return now_; }
  void press(Key key) { keys_.push_back(key); }

  ColourMode choose(ColourMode wanted) {
    return mode_ = wanted == SPN_COLOURS_AUTO ? SPN_COLOURS_TRUE : wanted;
  }
  void tint(const Tint* tints, uint32_t count) { tints_ = {tints, count}; }

  void resize(Point wanted) {
    KeptFrame blank{now_, std::clamp(wanted.x, 1, largest_side),
                    std::clamp(wanted.y, 1, largest_side)};
    blank.cells.resize(tile_count(blank));
    blank.tints.resize(tile_count(blank));
    frames_.assign(1, blank);
  }

  void show(const Frame& frame) {
    // A frame that was never waited on was never seen.
    if (rolling_ && frames_.back().time != now_ && frames_.size() < most_frames)
      frames_.push_back(frames_.back());
    KeptFrame& latest = frames_.back();
    latest.time = now_;
    const std::span<const Tint> tints = std::exchange(tints_, {});
    latest.mode = mode_;
    latest.cursor = frame.cursor;
    const bool is_tinted = tints.size() == tile_count(frame);
    if (!is_tinted) std::fill(latest.tints.begin(), latest.tints.end(), painting::no_tint);
    const int32_t width = std::min(frame.width, latest.width);
    for (int32_t y = 0; y < std::min(frame.height, latest.height); ++y) {
      const size_t from = index_of(frame, {0, y});
      const size_t to = index_of(latest, {0, y});
      std::copy_n(frame.cells + from, width, &latest.cells[to]);
      if (is_tinted) std::copy_n(&tints[from], width, &latest.tints[to]);
    }
    if (frames_.size() > 1 && latest.looks_like(frames_[frames_.size() - 2])) frames_.pop_back();
  }

  Key read(int32_t milliseconds) {
    if (!keys_.empty()) {
      const Key key = keys_.front();
      keys_.pop_front();
      return key;
    }
    if (milliseconds < 0) return SPN_KEY_GONE;
    now_ += milliseconds;
    return SPN_NO_KEY;
  }

  void roll() {
    frames_.erase(frames_.begin(), frames_.end() - 1);
    frames_.back().time = now_;
    rolling_ = true;
  }

  const char* develop(spn_picture picture, const char* title) {
    if (picture == SPN_STILL) output_ = still(frames_.back(), title);
    if (picture == SPN_STRIP) output_ = strip(frames_, title);
    if (picture == SPN_FILM) output_ = film(frames_, now_, title);
    return output_.c_str();
  }

  const char* cast() {
    output_.clear();
    for (const KeptFrame& frame : frames_) output_ += asciicast_.event(frame);
    frames_.erase(frames_.begin(), frames_.end() - 1);
    return output_.c_str();
  }

  std::vector<KeptFrame> frames_;  // Never empty.
  ColourMode mode_ = SPN_COLOURS_16;
  std::span<const Tint> tints_;  // Of the next frame.
  bool rolling_ = false;
  int64_t now_ = 0;
  std::deque<Key> keys_;
  AsciicastWriter asciicast_;
  std::string output_;
};

SPN_EXPORT = plugin<OffScreenDisplay>({.id = SPN_CAMERA_PLUGIN,
                                       .version = "1.0.0",
                                       .summary = "The display, off screen, for pictures",
                                       .role = SPN_ROLE_FRONT});

}  // namespace spn::svg
