// Plays what the overlays make of a command. Any key ends it, as it waits only on the keyboard.
#pragma once

#include "animation/delayed_view.hpp"
#include "scene/layout.hpp"
#include "scene/log.hpp"
#include "scene/map_pane.hpp"

namespace spn::ui {

class AnimationPlayer : public Context {
 public:
  // Draws the whole main screen as it is in that view.
  using Staging = std::function<void(Canvas&, const View&)>;

  explicit AnimationPlayer(const Context& context) : Context(context) {}

  // For a command that has not been shown. The view must last until it has been.
  void prepare(const View& after) {
    skip();
    if (after.cues.size == 0 || overlays_.switches().empty()) return;
    if (!past_.is_of_the_same_map(after)) past_.keep(after);
    if (timeline_.compose(past_.view(), after)) after_ = &after;
    blocking_ = after_ != nullptr;
  }

  // Blood and smoke are left as if it had been played.
  void skip() {
    if (std::exchange(after_, nullptr) == nullptr) return;
    blocking_ = false;
    overlays_.finish();
    log_.disclose();
  }

  // The part that comes before the outcome, and before any --MORE--. `controls`, if there are any,
  // are drawn over it, and get whatever key ends it.
  void play(const Staging& stage, const Drawing& controls) {
    if (!std::exchange(blocking_, false)) return;
    const int32_t length = timeline_.blocks_until();
    const int32_t allowed = std::min(length, tuning_.longest_show + timeline_.indulgence());
    backdrop_cues_ = -1;
    const Key key = run({0, length, allowed}, [&](Canvas& canvas) {
      draw(canvas, stage);
      if (controls) controls(canvas);
    });
    log_.disclose();
    if (key == SPN_NO_KEY) return;
    // Not by their bindings: other keys that confirm, such as the one that waits, have jobs too.
    const bool only_skips = key == typed(' ') || key == SPN_KEY_ENTER || key == SPN_KEY_ESCAPE;
    if (controls || !only_skips) console_.put_back(key);
    skip();
  }

  // Shows the outcome, with whatever lingers over it until a key comes, which is left unread.
  void show(const Drawing& drawing, const View& view) {
    if (after_ != nullptr) {
      const int32_t start = timeline_.blocks_until();
      const int32_t length = std::min(timeline_.lingers_until() - start, tuning_.longest_show);
      const Key key = run({start, length, length}, [&](Canvas& canvas) {
        log_.disclose();
        drawing(canvas);
      });
      if (key != SPN_NO_KEY) console_.put_back(key);
      skip();
    }
    console_.show(drawing);
    // After the frame, so that the player never waits for the copy.
    if (!overlays_.switches().empty()) past_.keep(view);
  }

  void forget() {
    skip();
    past_.forget();
    overlays_.forget();
  }

 private:
  // Of the timeline, with how long it takes at the normal rate.
  struct Stretch {
    int32_t start, length, takes;
  };

  // Returns the key that cut it short, if one did. One typed ahead costs not even a frame.
  Key run(Stretch stretch, const Drawing& drawing) {
    const int64_t takes = int64_t{stretch.takes} * overlays_.rate() / 100;
    const int64_t began = console_.display().now();
    set_time(stretch.start);
    try {
      Key key = takes > 0 ? console_.read(drawing, 0) : SPN_NO_KEY;
      for (int64_t gone = 0; key == SPN_NO_KEY && gone < takes;) {
        set_time(stretch.start + static_cast<int32_t>(gone * stretch.length / takes));
        console_.show(drawing);
        const int64_t wait = std::min<int64_t>(tuning_.frame_time, takes - gone);
        key = console_.read(drawing, static_cast<int32_t>(wait));
        gone = console_.display().now() - began;
      }
      return key;
    } catch (const PlayerLeaves&) {
      skip();
      throw;
    }
  }

  void set_time(int32_t now) {
    now_ = now;
    overlays_.set_time(now);
  }

  // The status and the log are costly to set and seldom change, so most frames redraw only the map.
  void draw(Canvas& canvas, const Staging& stage) {
    const View blended = past_.blend(*after_, timeline_, now_);
    const int32_t cues = timeline_.cues_by(now_);
    const bool settled = now_ >= timeline_.settles();
    const Rect area = canvas.area();
    if (cues != backdrop_cues_ || settled != backdrop_settled_ || log_.is_restless() ||
        area.width != backdrop_.area().width || area.height != backdrop_.area().height) {
      log_.disclose(cues);
      stage(canvas, blended);
      backdrop_ = canvas;
      backdrop_cues_ = cues;
      backdrop_settled_ = settled;
      return;
    }
    canvas = backdrop_;
    const Rect pane = Layout(area).map;
    canvas.fill(pane, theme::blank);
    map_.draw(canvas, pane, blended, blended.at);
    canvas.redraw_pinned();
  }

  const Tuning& tuning_ = part<TuningTable>().tuning();
  Console& console_ = part<Console>();
  Log& log_ = part<Log>();
  MapPane& map_ = part<MapPane>();
  Overlays& overlays_ = part<Overlays>();
  Timeline& timeline_ = part<Timeline>();
  DelayedView past_;
  const View* after_ = nullptr;  // Null between performances.
  bool blocking_ = false;
  int32_t now_ = 0;
  Canvas backdrop_;
  int32_t backdrop_cues_ = -1;
  bool backdrop_settled_ = false;
};

}  // namespace spn::ui
