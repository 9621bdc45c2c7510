// The cosmetic plugins that paint over the map and the log, and the player's say over them.
#pragma once

#include <spinneret/overlay.hpp>

#include "drawing/canvas.hpp"

namespace spn::ui {

class Overlays : public Context {
 public:
  struct Switch {
    Painter painter;
    bool on = true;
  };

  explicit Overlays(const Context& context) : Context(context) {
    for (const spn_binding& binding : cases_of<Overlay>(*this))
      switches_.push_back({Painter(binding)});
    std::stable_sort(switches_.begin(), switches_.end(), [](const Switch& a, const Switch& b) {
      return a.painter.about().order < b.painter.about().order;
    });
  }

  static void declare(Declarations& declare) { declare.family<Overlay>(nullptr); }

  std::span<const Switch> switches() const { return switches_; }
  int32_t rate() const { return rate_; }  // Percent of the normal time that animations take.

  void set_percent(int32_t rate) { rate_ = rate; }
  void set_calm(bool calm) { calm_ = calm; }

  // False if none has that id.
  bool turn(std::string_view id, bool on) {
    const auto found = std::find_if(switches_.begin(), switches_.end(), [id](const Switch& one) {
      return id == one.painter.about().id;
    });
    if (found != switches_.end()) found->on = on;
    return found != switches_.end();
  }

  bool allows(const spn_binding& flourish) const {
    return std::none_of(switches_.begin(), switches_.end(), [&](const Switch& one) {
      return !one.on && one.painter.provides(flourish);
    });
  }

  void set_time(int32_t now) { now_ = now; }

  Easel begin_frame(Canvas& canvas, Rect pane, Point origin, const View& view) const {
    call<&Overlay::begin_frame>(
        Tinting{canvas.is_tinted() ? &canvas.tint(pane.corner()) : nullptr, canvas.motion()});
    return {&canvas[pane.corner()],
            pane.width,
            pane.height,
            canvas.area().width,
            origin,
            &view,
            now_,
            calm_};
  }

  template <auto Function, class Argument>
  void call(const Argument& argument) const {
    for (const Switch& one : switches_) {
      if (one.on) one.painter.call<Function>(&argument);
    }
  }

  bool is_moving() const {
    return !calm_ && std::any_of(switches_.begin(), switches_.end(), [](const Switch& one) {
      return one.on && one.painter.call<&Overlay::is_moving>();
    });
  }

  bool letter(Row message, std::span<Cell> cells) const {
    const Lettering lettering{message, cells.data(), count_of(cells), now_, calm_};
    return std::any_of(switches_.begin(), switches_.end(), [&](const Switch& one) {
      return one.on && one.painter.call<&Overlay::letter>(&lettering);
    });
  }

  void finish() {
    now_ = 0;
    for (const Switch& one : switches_) one.painter.call<&Overlay::finish>();
  }

  void forget() const {
    for (const Switch& one : switches_) one.painter.call<&Overlay::forget>();
  }

 private:
  std::vector<Switch> switches_;
  int32_t rate_ = 100;
  bool calm_ = false;
  int32_t now_ = 0;
};

}  // namespace spn::ui
