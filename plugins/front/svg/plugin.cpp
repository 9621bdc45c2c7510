#include <algorithm>
#include <deque>
#include <spinneret/camera.hpp>
#include <spinneret/plugin.hpp>
#include <spinneret/tiles.hpp>

#include "cast.hpp"

namespace spn::svg {

class Studio : public Context {
 public:
  static void declare(Declarations& declare) {
    declare.service(spn_display{.open = slot<&Studio::open>,
                                .close = slot<&Studio::close>,
                                .size = slot<&Studio::size>,
                                .columns = slot<&Studio::columns>,
                                .show = slot<&Studio::show>,
                                .read = slot<&Studio::read>,
                                .now = slot<&Studio::now>,
                                .wake_on = slot<&Studio::wake_on>},
                    SPN_STANDS_BY);
    declare.service(spn_camera{.resize = slot<&Studio::resize>,
                               .roll = slot<&Studio::roll>,
                               .develop = slot<&Studio::develop>,
                               .press = slot<&Studio::press>,
                               .cast = slot<&Studio::cast>});
  }

  explicit Studio(const Context& context) : Context(context) { resize({80, 24}); }

 private:
  static constexpr int32_t largest_side = 500;
  static constexpr size_t longest_reel = 5000;

  bool open() const { return true; }
  void close() const {}
  void wake_on(int32_t /*descriptor*/) const {}  // Its waits run out at once in any case.
  Point size() const { return {reel_.back().width, reel_.back().height}; }
  int32_t columns(uint32_t /*glyph*/) const { return 1; }
  int64_t now() const { return now_; }
  void press(Key key) { keys_.push_back(key); }

  void resize(Point wanted) {
    Exposure blank{now_, std::clamp(wanted.x, 1, largest_side),
                   std::clamp(wanted.y, 1, largest_side)};
    blank.cells.resize(tile_count(blank));
    reel_.assign(1, blank);
  }

  void show(const Frame& frame) {
    // A frame that was never waited on was never seen.
    if (rolling_ && reel_.back().time != now_ && reel_.size() < longest_reel)
      reel_.push_back(reel_.back());
    Exposure& latest = reel_.back();
    latest.time = now_;
    for (int32_t y = 0; y < std::min(frame.height, latest.height); ++y) {
      std::copy_n(frame.cells + index_of(frame, {0, y}), std::min(frame.width, latest.width),
                  &latest.cells[index_of(latest, {0, y})]);
    }
    if (reel_.size() > 1 && look_alike(latest.cells, reel_[reel_.size() - 2].cells))
      reel_.pop_back();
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
    reel_.erase(reel_.begin(), reel_.end() - 1);
    reel_.back().time = now_;
    rolling_ = true;
  }

  const char* develop(spn_picture picture, const char* title) {
    if (picture == SPN_STILL) print_ = still(reel_.back(), title);
    if (picture == SPN_STRIP) print_ = strip(reel_, title);
    if (picture == SPN_FILM) print_ = film(reel_, now_, title);
    return print_.c_str();
  }

  const char* cast() {
    print_.clear();
    for (const Exposure& frame : reel_) print_ += caster_.event(frame);
    reel_.erase(reel_.begin(), reel_.end() - 1);
    return print_.c_str();
  }

  std::vector<Exposure> reel_;  // Never empty.
  bool rolling_ = false;
  int64_t now_ = 0;
  std::deque<Key> keys_;
  Caster caster_;
  std::string print_;
};

SPN_EXPORT = plugin<Studio>({.id = SPN_CAMERA_PLUGIN,
                             .version = "1.0.0",
                             .summary = "The display, off screen, for pictures",
                             .role = SPN_ROLE_FRONT});

}  // namespace spn::svg
