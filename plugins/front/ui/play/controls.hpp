// One step of play: a key, or the autopilot's next command, and then its result on the screen.
#pragma once

#include <spinneret/interface.hpp>

#include "pages/help.hpp"
#include "pages/info_pages.hpp"
#include "pages/list_menus.hpp"
#include "pages/options_screen.hpp"
#include "pages/overview.hpp"
#include "play/actions.hpp"
#include "play/auto_fight.hpp"
#include "play/pack_screen.hpp"
#include "play/shared_world.hpp"

namespace spn::ui {

class Controls : public Seated {
 public:
  explicit Controls(const Context& context) : Seated(context) {}

  Wish step() {
    if (!is_playable()) return SPN_OVER;
    if (take_in() || !shown_) {
      greet();
      coach_.advise(scene_.now());
      scene_.present();
    }
    if (scene_.now().outcome == SPN_PLAYING) {
      shared_world_.follow_during([this] { act(); });
      if (!is_playable()) return SPN_OVER;
      if (view(0).outcome != SPN_PLAYING) return SPN_PLAY_ON;
      if (take_in()) react();
      scene_.present();
    }
    shown_ = true;
    coach_.keep_notes();
    if (scene_.now().outcome == SPN_PLAYING) return SPN_PLAY_ON;
    scene_.linger();
    return SPN_OVER;
  }

  // Something else has been on the screen, or there is news for the log.
  void disturb() { shown_ = false; }

  void end_run() {
    autopilot_.stop();
    scene_.forget();
    shown_ = greeted_ = false;
  }

 private:
  bool is_playable() const {
    const View* view = try_view(0);
    return view != nullptr && view->has_hero;
  }

  bool take_in() {
    const bool news = scene_.catch_up();
    if (news) lookout_.observe(scene_.now());
    return news;
  }

  void greet() {
    if (std::exchange(greeted_, true)) return;
    log_.add("Press " + key_name(keymap_.key(Use::help)) + " for help.", SPN_TONE_QUIET);
  }

  void act() {
    if (const Row pending = scene_.now().pending) return actions_.settle(pending);
    if (actions_.resume_trade()) return;
    if (!autopilot_.is_active()) {
      if (party_.is_shared()) scene_.show(scene_.drawing());
      key_ = console_.read_or_news(scene_.drawing());
      if (key_ == SPN_NO_KEY) return;
      log_.age();
      return obey(key_);
    }
    const Key key = console_.read(scene_.drawing(), autopilot_.pace());
    if ((key == SPN_NO_KEY || key == key_) && !console_.is_cramped()) return autopilot_.advance();
    autopilot_.stop("You stop.");
    if (key != SPN_NO_KEY) console_.put_back(key);
  }

  void react() {
    const bool automatic = autopilot_.is_active();
    autopilot_.review();
    if (autopilot_.is_active()) {
      coach_.dismiss();
      return performance_.skip();
    }
    if (lookout_.enemy_appeared()) drop_moves(automatic);
    coach_.advise(scene_.now());
  }

  void drop_moves(bool automatic) {
    const bool moving = automatic || keymap_.movement(key_) != nullptr;
    if (!moving || console_.drop_repeats(key_) == 0) return;
    if (!automatic) log_.add("You stop: " + lookout_.newcomer(scene_.now()) + ".", SPN_TONE_BAD);
    log_.add("Moves typed ahead were dropped.", SPN_TONE_QUIET);
  }

  void obey(Key key) {
    if (gesture_of(key) != SPN_NO_KEY) return obey_mouse(gesture_of(key), cell_of(key));
    if (const Binding* binding = keymap_.on_map(key)) return obey(*binding);
    if (const Group actions = keymap_.actions(key); !actions.empty()) return obey(actions);
    if (keymap_.means(key, Use::confirm) || keymap_.means(key, Use::cancel)) return;
    log_.add("The " + key_name(key) + " key does nothing; " + key_name(keymap_.key(Use::help)) +
                 " lists those that do.",
             SPN_TONE_QUIET);
  }

  void obey_mouse(Key gesture, Point place) {
    const View& view = scene_.now();
    const Point tile = map_.tile_at(place, view);
    if (gesture == SPN_KEY_RIGHT_CLICK && tile != nowhere) return pointer_.study(tile);
    if (gesture != SPN_KEY_CLICK) return;
    if (Layout(console_.area()).log.holds(place)) return info_pages_.history();
    if (tile == nowhere || tile == view.at) return obey(list_menus_.choose_command());
    if (distance(view.at, tile) > 1) return autopilot_.travel(tile);
    orders_.give(orders_.step_to(tile));
  }

  void obey(const Group& group) {
    if (group.empty()) return;
    if (const Binding* binding = keymap_.find_binding(group.front())) return obey(*binding);
    if (!autopilot_.work(group)) actions_.attempt(group);
  }

  void obey(const Binding& binding) {
    switch (binding.use) {
      case Use::walk:
        orders_.give(orders_.step_to(scene_.now().at + binding.direction));
        return;
      case Use::run:
        return autopilot_.run(binding.direction);
      case Use::explore:
        return autopilot_.explore();
      case Use::rest:
        return autopilot_.rest();
      case Use::fight:
        return auto_fight_.strike();
      case Use::again:
        return actions_.repeat();
      case Use::sights:
        return travel(list_menus_.choose_sight());
      case Use::travel:
        return travel(pointer_.destination());
      case Use::overview:
        return travel(overview_.browse());
      case Use::look:
        return travel(pointer_.look());
      case Use::pack:
        return pack_.browse();
      case Use::character:
        return info_pages_.character();
      case Use::history:
        return info_pages_.history();
      case Use::discoveries:
        return info_pages_.discoveries();
      case Use::menu:
        return obey(list_menus_.choose_command());
      case Use::options:
        return options_.browse(scene_.backdrop());
      case Use::chat:
        return chat();
      case Use::save:
        throw PlayerLeaves();
      default:
        return help_.read();
    }
  }

  void chat() {
    if (!party_.is_shared()) return log_.add("Nobody else is playing.", SPN_TONE_QUIET);
    party_.say(prompt_.ask({"Say to the party", ">", 200}, scene_.backdrop()).value_or(""));
  }

  void travel(std::optional<Point> to) {
    if (to) autopilot_.travel(*to);
  }

  Console& console_ = part<Console>();
  const Keymap& keymap_ = part<Keymap>();
  PartyLine& party_ = part<PartyLine>();
  TextPrompt& prompt_ = part<TextPrompt>();
  Log& log_ = part<Log>();
  Performance& performance_ = part<Performance>();
  Scene& scene_ = part<Scene>();
  Lookout& lookout_ = part<Lookout>();
  Orders& orders_ = part<Orders>();
  Autopilot& autopilot_ = part<Autopilot>();
  Pointer& pointer_ = part<Pointer>();
  Actions& actions_ = part<Actions>();
  Overview& overview_ = part<Overview>();
  AutoFight& auto_fight_ = part<AutoFight>();
  PackScreen& pack_ = part<PackScreen>();
  Help& help_ = part<Help>();
  InfoPages& info_pages_ = part<InfoPages>();
  const MapPane& map_ = part<MapPane>();
  ListMenus& list_menus_ = part<ListMenus>();
  Coach& coach_ = part<Coach>();
  OptionsScreen& options_ = part<OptionsScreen>();
  SharedWorld& shared_world_ = part<SharedWorld>();
  Key key_ = SPN_NO_KEY;  // The last that was obeyed.
  bool shown_ = false;
  bool greeted_ = false;
};

}  // namespace spn::ui
