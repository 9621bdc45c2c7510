// The main screen for somebody who only watches.
#pragma once

#include "scene/scene.hpp"

namespace spn::ui {

class Spectator : public Seated {
 public:
  explicit Spectator(const Context& context) : Seated(context) {}

  // False if the watcher leaves.
  bool watch(int32_t milliseconds) {
    const View* view = try_view(0);
    if (view == nullptr || !view->has_hero) return view != nullptr;
    take_in();
    scene_.animate();
    const Drawing drawing = [&](Canvas& canvas) { draw(canvas, milliseconds); };
    while (true) {
      scene_.show(drawing);
      const Key key =
          paused_ ? console_.read(drawing) : console_.read_or_news(drawing, milliseconds);
      if (keymap_.means(key, Use::cancel) || key == typed('q')) return false;
      if (key != typed(' ') || milliseconds < 0) return true;
      paused_ = !paused_;
    }
  }

  // Logs what is new, for a seat that has a hero.
  void take_in() {
    if (const int64_t serial = view(0).serial; serial != std::exchange(serial_, serial)) log_.age();
    scene_.catch_up();
  }

  void overhear(bool afresh) {
    if (afresh) forget();
    if (!view(0).has_hero) return;
    take_in();
    part<AnimationPlayer>().skip();
  }

  void forget() {
    serial_ = -1;
    paused_ = false;
    scene_.forget();
  }

 private:
  void draw(Canvas& canvas, int32_t milliseconds) const {
    scene_.drawing()(canvas);
    if (milliseconds == 0 && !paused_) return;
    const char* pausing = paused_ ? "play" : "pause";
    const Line hints = console_.hints({{"Space", milliseconds < 0 ? "go on" : pausing},
                                       {paused_ ? "Enter" : "", "step"},
                                       console_.hint(Use::cancel, "leave")});
    canvas.write({Layout(canvas.area()).map.right() - hints.width(), 0}, hints);
  }

  Console& console_ = part<Console>();
  const Keymap& keymap_ = part<Keymap>();
  Log& log_ = part<Log>();
  Scene& scene_ = part<Scene>();
  int64_t serial_ = -1;
  bool paused_ = false;
};

}  // namespace spn::ui
