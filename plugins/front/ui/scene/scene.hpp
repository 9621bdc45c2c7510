// The main screen, and the view that it shows.
#pragma once

#include <optional>
#include <spinneret/seat.hpp>

#include "scene/animation_player.hpp"
#include "scene/cover.hpp"
#include "scene/log.hpp"
#include "scene/minimap.hpp"
#include "scene/party_line.hpp"
#include "scene/sidebar.hpp"
#include "scene/status_colours.hpp"
#include "scene/status_strip.hpp"
#include "widgets/panels.hpp"

namespace spn::ui {

class Scene : public Seated {
 public:
  explicit Scene(const Context& context) : Seated(context) {}

  // Valid from catch_up to the next accepted command.
  const View& now() const { return *view_; }

  // Looks again, and logs the cues of a command that it has not seen. True if there was one.
  bool catch_up() {
    view_ = &view(SPN_VIEW_ALL & ~(SPN_VIEW_PACK | SPN_VIEW_LANDMARKS));
    if (std::exchange(serial_, view_->serial) == view_->serial) return false;
    int32_t index = 0;
    for (const Cue& cue : view_->cues) {
      log_.add(lexicon_.say(cue.phrase), lexicon_.tone(cue.phrase),
               {index++, cue.phrase.message, lexicon_.is_routine(cue.phrase)});
    }
    if (view_->size > offsetof(View, remarks)) {
      for (const Text remark : view_->remarks) log_.add(std::string(text(remark)));
    }
    animation_player_.prepare(*view_);
    return true;
  }

  void forget() {
    serial_ = -1;
    is_opening_ = true;
    log_.clear();
    banner_.clear();
    animation_player_.forget();
  }

  // Everything between a command and the next key, in order: its animation, each page of messages
  // that would scroll away unread, then the frame that the player acts on.
  void present() {
    const Rect pane = Layout(console_.area()).log;
    // Other players will not wait while it is read.
    const bool paged = !party_.is_shared() && log_.overflows({text_width(pane), pane.height});
    animate({}, paged);
    for (int32_t first = 0; paged && lines_after(first) > 0;) {
      if (await_more(first) == Use::cancel) break;
      first += Layout(console_.area()).log.height;
    }
    is_opening_ = false;
    if (view_->outcome == SPN_PLAYING) show(drawing());
    log_.start_paragraph();
  }

  // `controls` is as for AnimationPlayer::play. A log that is to be paged stops at its first page.
  void animate(const Drawing& controls = {}, bool paged = false) {
    const auto stage = [this, paged](Canvas& canvas, const View& so_far) {
      const View* outcome = std::exchange(view_, &so_far);
      if (paged && lines_after(0) >= 0) {
        draw_page(canvas, 0);
      } else {
        drawing()(canvas);
      }
      view_ = outcome;
    };
    animation_player_.play(stage, controls);
  }

  // A drawing of the outcome, which may still be shaking when the next key comes.
  void show(const Drawing& drawing) { animation_player_.show(drawing, *view_); }

  // Holds the last frame of a run until the player has taken it in.
  void hold_last_frame() { await_more(std::nullopt); }

  Drawing drawing() {
    return [this](Canvas& canvas) {
      const Rect pane = draw_world(canvas, view_->at);
      canvas.write(pane, log_.tail({text_width(pane), pane.height}));
      if (!banner_.empty()) draw_banner(canvas);
    };
  }

  // Words across the top or the bottom of the map, until they are changed.
  void set_banner(std::string words) { banner_ = std::move(words); }

  // All but the log, whose pane it returns for the caller to fill.
  Rect draw_world(Canvas& canvas, Point focus) {
    const Layout layout(canvas.area());
    map_.draw(canvas, layout.map, *view_, focus);
    party_.draw(canvas, layout.map);
    if (layout.sidebar.width > 0) {
      sidebar_.draw(canvas, layout, *view_);
      status_colours_.apply(canvas, layout.sidebar, *view_);
      minimap_.draw(canvas, layout, *view_);
    } else {
      strip_.draw(canvas, layout, *view_);
      status_colours_.apply(canvas, layout.strip, *view_);
    }
    canvas.offer({});  // The sidebar names some keys, but MapButtons chooses better.
    return layout.log;
  }

  // The same with the map faded, to lie behind a panel.
  Backdrop backdrop() {
    return [this](Canvas& canvas) {
      drawing()(canvas);
      fade(canvas, Layout(canvas.area()).map);
      party_.draw(canvas, Layout(canvas.area()).map);
      return panel_room(canvas.area());
    };
  }

  // A shared world moves on behind a panel, which therefore covers only the map: whose turn it is,
  // the hero's health and the log stay in sight.
  Rect panel_room(Rect screen) const {
    return party_.is_shared() ? Layout(screen).map.below(1) : screen;
  }

 private:
  static constexpr std::string_view more = "--MORE--";

  static int32_t text_width(Rect pane) { return pane.width - count_of(more) - 1; }

  // On the edge of the map that hides least; or if both would hide a creature or a danger, over
  // the oldest lines of the log.
  int32_t banner_row(const Canvas& canvas, const Layout& layout, int32_t height) const {
    const Rect map = party_.is_shared() ? layout.map.below(1) : layout.map;
    const int32_t foot = map.bottom() - height;
    const bool low = canvas.frame().cursor.y < map.height / 2;
    int32_t best = layout.log.y;
    int32_t least = hides_too_much;
    for (const int32_t y : {low ? foot : map.y, low ? map.y : foot}) {
      const int32_t hidden = hidden_by({map.x, y, map.width, height}, canvas, map_, *view_);
      if (hidden < least) best = y;
      least = std::min(least, hidden);
    }
    return best;
  }

  void draw_banner(Canvas& canvas) const {
    const Layout layout(canvas.area());
    const Rect map = layout.map;
    Lines lines;
    console_.line(banner_, theme::strong).wrap_into(lines, map.width - 2);
    int32_t y = banner_row(canvas, layout, count_of(lines));
    for (const Line& line : lines)
      canvas.pin({map.x, y++},
                 console_.line(" ").add(line).pad_to(map.width).back(theme::selection));
  }

  // How many lines of the open paragraph lie beyond the page that starts at this one.
  int32_t lines_after(int32_t first) const {
    const Rect pane = Layout(console_.area()).log;
    return count_of(log_.open_paragraph(text_width(pane))) - first - pane.height;
  }

  // Other keys do nothing, so that one held down cannot run past a warning. As a run opens none
  // is held, and the player's first key does its job.
  Use await_more(std::optional<int32_t> first) {
    bool puzzled = false;
    while (true) {
      const Drawing page = [&](Canvas& canvas) {
        draw_more(canvas, draw_page(canvas, first), puzzled);
      };
      show(page);
      const Key key = console_.read(page);
      if (keymap_.means(key, Use::cancel)) return Use::cancel;
      if (keymap_.means(key, Use::confirm)) return Use::confirm;
      if (is_opening_) {
        console_.put_back(key);
        return Use::cancel;
      }
      puzzled = true;
    }
  }

  // Returns the log's pane.
  Rect draw_page(Canvas& canvas, std::optional<int32_t> first) {
    const Rect pane = draw_world(canvas, view_->at);
    if (first) {
      const Lines lines = log_.open_paragraph(text_width(pane));
      const auto skipped = static_cast<size_t>(std::min(*first, count_of(lines)));
      canvas.write(pane, std::span(lines).subspan(skipped));
    } else {
      canvas.write(pane, log_.tail({text_width(pane), pane.height}));
    }
    return pane;
  }

  void draw_more(Canvas& canvas, Rect pane, bool puzzled) const {
    const Point corner{pane.right() - count_of(more), pane.bottom() - 1};
    canvas.write(corner, console_.line(more).back(SPN_GREY));
    canvas.offer(console_.hints({console_.hint(Use::confirm, "more")}).buttons());
    canvas.point_at(corner);
    if (!puzzled) return;
    const std::string key = key_name(keymap_.key(Use::confirm));
    canvas.write(corner - Point{0, 1},
                 console_.line().end_with(console_.line(key, theme::key), count_of(more)));
  }

  Console& console_ = part<Console>();
  const Keymap& keymap_ = part<Keymap>();
  const Lexicon& lexicon_ = part<Lexicon>();
  const PartyLine& party_ = part<PartyLine>();
  Log& log_ = part<Log>();
  MapPane& map_ = part<MapPane>();
  Minimap& minimap_ = part<Minimap>();
  StatusColours& status_colours_ = part<StatusColours>();
  AnimationPlayer& animation_player_ = part<AnimationPlayer>();
  StatusStrip& strip_ = part<StatusStrip>();
  Sidebar& sidebar_ = part<Sidebar>();
  const View* view_ = nullptr;
  int64_t serial_ = -1;
  bool is_opening_ = true;
  std::string banner_;
};

}  // namespace spn::ui
