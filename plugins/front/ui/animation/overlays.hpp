// The cosmetic plugins that paint over the map and the log, and the player's say over them.
#pragma once

#include <charconv>
#include <cmath>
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
  bool is_calm() const { return calm_; }
  int32_t rate() const { return rate_; }  // Percent of the normal time that animations take.

  void set_percent(int32_t rate) { rate_ = rate; }

  // The settings of interface.h. Returns what is wrong, or nothing.
  std::string adjust(std::string_view setting, std::string_view value) {
    if (setting == "anim_rate") return set_rate(value);
    bool* flag = setting == "reduced_flashing" ? &calm_ : nullptr;
    for (Switch& one : switches_) {
      if (setting == std::string("overlay.") + one.painter.about().id) flag = &one.on;
    }
    if (flag == nullptr) return "there is no such setting";
    if (value != "on" && value != "off") return "it must be on or off";
    *flag = value == "on";
    return "";
  }

  bool allows(const spn_binding& flourish) const {
    return std::none_of(switches_.begin(), switches_.end(), [&](const Switch& one) {
      return !one.on && one.painter.provides(flourish);
    });
  }

  void set_time(int32_t now) { now_ = now; }

  Easel easel(Canvas& canvas, Rect pane, Point origin, const View& view) const {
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
  std::string set_rate(std::string_view value) {
    double rate = 0;
    const char* last = value.data() + value.size();
    const bool number = std::from_chars(value.data(), last, rate).ptr == last;
    const bool in_range = rate >= 0.1 && rate <= 5;
    if (!number || !in_range) return "it must be a number from 0.1 to 5";
    rate_ = static_cast<int32_t>(std::lround(rate * 100));
    return "";
  }

  std::vector<Switch> switches_;
  int32_t rate_ = 100;
  bool calm_ = false;
  int32_t now_ = 0;
};

}  // namespace spn::ui
