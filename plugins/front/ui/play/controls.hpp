// One step of play: a key, or the autopilot's next command, and then its result on the screen.
#pragma once

#include <spinneret/interface.hpp>

#include "pages/bestiary.hpp"
#include "pages/help.hpp"
#include "pages/info_pages.hpp"
#include "pages/list_menus.hpp"
#include "pages/options_screen.hpp"
#include "pages/overview.hpp"
#include "play/action_keys.hpp"
#include "play/auto_fight.hpp"
#include "play/inventory_screen.hpp"
#include "play/map_buttons.hpp"
#include "play/shared_world.hpp"
#include "play/speech_panel.hpp"

namespace spn::ui {

class Controls : public Seated {
 public:
  explicit Controls(const Context& context) : Seated(context) {}

  Wish step() {
    if (!is_playable()) return SPN_OVER;
    if (courses_.is_set() ? follow_courses() : take_in() || !shown_) {
      greet();
      first_run_hints_.advise(scene_.now());
      scene_.present();
      shown_ = true;
    }
    if (scene_.now().outcome == SPN_PLAYING) {
      shared_world_.follow_during([this] { act(); });
      if (!is_playable()) return SPN_OVER;
      if (view(0).outcome != SPN_PLAYING) return SPN_PLAY_ON;
      if (courses_.is_set()) return SPN_PLAY_ON;
      if (take_in()) react();
      scene_.present();
    }
    shown_ = true;
    first_run_hints_.save_given_hints();
    bestiary_.note_sightings(scene_.now());
    if (scene_.now().outcome == SPN_PLAYING) return SPN_PLAY_ON;
    if (!std::exchange(ended_, true)) bestiary_.note_ending(scene_.now());
    scene_.hold_last_frame();
    return SPN_OVER;
  }

  // Something else has been on the screen, or there is news for the log.
  void disturb() { shown_ = false; }

  void end_run() {
    autopilot_.stop();
    scene_.forget();
    left_behind_.forget();
    shown_ = greeted_ = ended_ = false;
  }

 private:
  bool is_playable() const {
    const View* view = try_view(0);
    return view != nullptr && view->has_hero;
  }

  bool take_in() {
    const bool news = scene_.catch_up();
    if (news) danger_watch_.observe(scene_.now());
    return news;
  }

  // True if there is anything new to show.
  bool follow_courses() {
    const bool moved = take_in();
    const CourseNews news = courses_.news();
    autopilot_.keep_up(news);
    if (moved || news.given > 0) react();
    if (!autopilot_.is_active()) courses_.halt();
    return moved || !news.under_way || !shown_;
  }

  // While a course is set. More steps follow it at once, and any other key waits for its end.
  void act_under_way() {
    // News may have come in with an answer, and then nothing is left to wake for.
    constexpr int32_t short_while = 50;
    const Key key = console_.read_or_news(scene_.drawing(), short_while);
    if (key == SPN_NO_KEY || (autopilot_.is_active() && key == key_)) return;
    if (autopilot_.is_active()) {
      autopilot_.stop("You stop.");
    } else if (step_ahead(key)) {
      key_ = key;
      return;
    }
    courses_.halt();
    courses_.settle();
    console_.put_back(key);
  }

  bool step_ahead(Key key) {
    if (gesture_of(key) != SPN_NO_KEY) return false;
    if (const Binding* binding = keymap_.on_map(key))
      return binding->use == Use::walk && courses_.step_ahead(binding->direction);
    return keymap_.actions(key) == KeyGroup{commands_.wait().action} && courses_.step_ahead({});
  }

  void greet() {
    if (std::exchange(greeted_, true)) return;
    log_.add("Press " + key_name(keymap_.key(Use::help)) + " for help.", SPN_TONE_QUIET);
  }

  void act() {
    if (courses_.is_set()) return act_under_way();
    if (const Row pending = scene_.now().pending) return actions_.answer_pending_choice(pending);
    if (actions_.resume_trade()) return;
    if (!autopilot_.is_active()) {
      if (speech_panel_.open_if_new(key_)) return;
      if (party_.is_shared()) scene_.show(scene_.drawing());
      map_buttons_.offer();
      key_ = console_.read_or_news(scene_.drawing());
      if (key_ == SPN_NO_KEY) return;
      log_.age();
      if (!step_ahead(key_)) obey(key_);
      return;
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
      first_run_hints_.dismiss();
      return animation_player_.skip();
    }
    if (danger_watch_.enemy_appeared()) drop_moves(automatic);
    first_run_hints_.advise(scene_.now());
  }

  void drop_moves(bool automatic) {
    const bool moving = automatic || keymap_.movement(key_) != nullptr;
    if (!moving || console_.drop_repeats(key_) == 0) return;
    if (!automatic)
      log_.add("You stop: " + danger_watch_.newcomer(scene_.now()) + ".", SPN_TONE_BAD);
    log_.add("Moves typed ahead were dropped.", SPN_TONE_QUIET);
  }

  void obey(Key key) {
    if (gesture_of(key) != SPN_NO_KEY) return obey_mouse(gesture_of(key), cell_of(key));
    if (const Binding* binding = keymap_.on_map(key)) return obey(*binding);
    if (const KeyGroup actions = keymap_.actions(key); !actions.empty()) return obey(actions);
    if (keymap_.means(key, Use::confirm) || keymap_.means(key, Use::cancel)) return;
    log_.add("The " + key_name(key) + " key does nothing; " + key_name(keymap_.key(Use::help)) +
                 " lists those that do.",
             SPN_TONE_QUIET);
  }

  void obey_mouse(Key gesture, Point place) {
    const View& view = scene_.now();
    const Point tile = map_.tile_at(place, view);
    if (gesture == SPN_KEY_RIGHT_CLICK && tile != nowhere) return map_cursor_.show_details(tile);
    if (gesture != SPN_KEY_CLICK) return;
    if (Layout(console_.area()).log.holds(place)) return info_pages_.history();
    if (tile == nowhere || tile == view.at) return obey(list_menus_.choose_command());
    if (distance(view.at, tile) > 1) return autopilot_.travel(tile);
    commands_.walk(tile);
  }

  void obey(const KeyGroup& group) {
    if (group.empty()) return;
    if (const Binding* binding = keymap_.find_binding(group.front())) return obey(*binding);
    if (speech_panel_.open_for(group)) return;
    if (!autopilot_.work(group)) actions_.attempt(group);
  }

  void obey(const Binding& binding) {
    switch (binding.use) {
      case Use::walk:
        return commands_.walk(scene_.now().at + binding.direction);
      case Use::run:
        return autopilot_.run(binding.direction);
      case Use::explore:
        return autopilot_.explore();
      case Use::rest:
        return autopilot_.rest();
      case Use::fight:
        auto_fight_.strike();
        return;
      case Use::fight_on:
        return autopilot_.fight_on();
      case Use::again:
        return actions_.repeat();
      case Use::sights:
        return travel(list_menus_.choose_sight());
      case Use::travel:
        return travel(map_cursor_.destination());
      case Use::overview:
        return travel(overview_.browse());
      case Use::route:
        return route_screen_.browse();
      case Use::look:
        return travel(map_cursor_.look());
      case Use::inventory:
        return inventory_screen_.browse();
      case Use::character:
        return info_pages_.character();
      case Use::history:
        return info_pages_.history();
      case Use::discoveries:
        return info_pages_.discoveries();
      case Use::bestiary:
        return bestiary_.browse(scene_.backdrop());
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
  AnimationPlayer& animation_player_ = part<AnimationPlayer>();
  Scene& scene_ = part<Scene>();
  DangerWatch& danger_watch_ = part<DangerWatch>();
  CommandSender& commands_ = part<CommandSender>();
  CourseSender& courses_ = part<CourseSender>();
  Autopilot& autopilot_ = part<Autopilot>();
  LeftBehind& left_behind_ = part<LeftBehind>();
  MapCursor& map_cursor_ = part<MapCursor>();
  ActionKeys& actions_ = part<ActionKeys>();
  Overview& overview_ = part<Overview>();
  RouteScreen& route_screen_ = part<RouteScreen>();
  AutoFight& auto_fight_ = part<AutoFight>();
  InventoryScreen& inventory_screen_ = part<InventoryScreen>();
  Bestiary& bestiary_ = part<Bestiary>();
  Help& help_ = part<Help>();
  InfoPages& info_pages_ = part<InfoPages>();
  const MapPane& map_ = part<MapPane>();
  ListMenus& list_menus_ = part<ListMenus>();
  FirstRunHints& first_run_hints_ = part<FirstRunHints>();
  OptionsScreen& options_ = part<OptionsScreen>();
  MapButtons& map_buttons_ = part<MapButtons>();
  SharedWorld& shared_world_ = part<SharedWorld>();
  SpeechPanel speech_panel_{*this};
  Key key_ = SPN_NO_KEY;  // The last that was obeyed.
  bool shown_ = false;
  bool greeted_ = false;
  bool ended_ = false;
};

}  // namespace spn::ui
