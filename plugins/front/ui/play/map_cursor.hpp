// A cursor on the map, for looking, choosing where to travel, and aiming.
#pragma once

#include <tuple>

#include "scene/scene.hpp"
#include "words/descriptions.hpp"

namespace spn::ui {

class MapCursor : public Seated {
 public:
  explicit MapCursor(const Context& context) : Seated(context) {}

  // Returns a tile if the player asks to travel there.
  std::optional<Point> look() {
    Pointing pointing{.find_stops = [this] { return landmarks(); }, .at = scene_.now().at};
    const Line hints = console_.hints(
        {console_.hint(Use::next, "next"), console_.hint(Use::confirm, "details"),
         console_.hint(Use::travel, "travel there"), console_.hint(Use::cancel, "done")});
    while (true) {
      const Key key = point(pointing, captioned("Look", hints), {});
      if (keymap_.means(key, Use::cancel) || keymap_.means(key, Use::look)) return std::nullopt;
      if (keymap_.means(key, Use::travel)) return pointing.at;
      if (keymap_.means(key, Use::confirm)) show_details(pointing.at);
    }
  }

  std::optional<Point> destination() {
    Pointing pointing{.find_stops = [this] { return landmarks(); }, .at = scene_.now().at};
    return pick(pointing, "Travel where?", {SPN_ASK_ROUTE}, keymap_.key(Use::travel));
  }

  struct Aiming {
    Command command;
    spn_aim aim;
    int32_t range = 0;  // 0 for any.
    std::string prompt;
    bool for_oneself = false;  // It is best used on the hero.
  };

  std::optional<Point> aim(const Aiming& aiming) {
    const bool near = aiming.aim == SPN_AIM_NEIGHBOUR;
    Pointing pointing{
        .find_stops = [&] { return near ? neighbours(aiming.command) : targets(aiming.command); },
        .range = near ? 1 : aiming.range,
        .by_direction = near};
    if (!near) pointing.find_more = [&] { return fuses(aiming.command); };
    pointing.at = scene_.now().at;
    if (!pointing.stops.empty() && !aiming.for_oneself) {
      const Point first = pointing.stops.front();
      pointing.all_too_far =
          is_beyond(pointing, first) && prospect(aiming.command, first) == missed;
      if (!pointing.all_too_far) pointing.at = first;
    }
    return pick(pointing, aiming.prompt, {SPN_ASK_PREVIEW, aiming.command},
                keymap_.key(aiming.command.action));
  }

  // The enemy that aiming would start on, if the command would reach it.
  std::optional<Point> sure_target(const Command& command) const {
    const std::vector<Point> enemies = targets(command);
    if (enemies.empty() || prospect(command, enemies.front()) == missed) return std::nullopt;
    return enemies.front();
  }

  // Aiming will start there again, or on whoever has moved from there.
  void remember_target(Point tile) {
    const std::vector<Sighting> there = sightings_at(tile);
    last_target_ = there.empty() ? Sighting{} : there.front();
  }

  void show_details(Point tile) {
    Lines paragraphs;
    const auto add = [&](const Lines& account) {
      if (!paragraphs.empty()) paragraphs.push_back(console_.line());
      paragraphs.insert(paragraphs.end(), account.begin(), account.end());
    };
    for (const Mark& mark : scene_.now().marks) {
      if (mark.at == tile) add(descriptions_.of(mark.look));
    }
    for (const Sighting& one : sightings_at(tile)) add(descriptions_.of(one));
    if (terrain_at(tile) != no_row) add(descriptions_.of(terrain_at(tile)));
    if (paragraphs.empty()) return;
    panels_.show_page({.text = wrapped_text(paragraphs), .width = 60}, scene_.backdrop());
  }

 private:
  enum Prospect : uint8_t { same_target, reached, risky, missed };

  static constexpr int32_t leap = 8;

  struct Pointing {
    std::function<std::vector<Point>()> find_stops;
    std::vector<Point> stops = find_stops();          // What next and previous go round.
    std::function<std::vector<Point>()> find_more{};  // Further stops, which are slow to find.
    Point at{};
    int32_t range = 0;
    bool by_direction = false;  // A direction key is the whole answer.
    bool all_too_far = false;   // There are enemies, and it could start on none of them.
    Point focus = nowhere;      // What the map is scrolled to, while the mouse has the cursor.
  };

  struct Preview {
    std::vector<Point> chain;
    std::vector<Phrase> lines;
    std::vector<Point> path, area;
    Row refusal = no_row, warning = no_row;
  };

  // The key that began it also confirms, so that firing is one key pressed twice.
  std::optional<Point> pick(Pointing& pointing, std::string_view prompt, Question question,
                            Key again) {
    const Line hints = console_.hints({{pointing.by_direction ? "Direction" : "", "choose"},
                                       console_.hint(Use::confirm, "confirm"),
                                       console_.hint(Use::next, "next"),
                                       console_.hint(Use::cancel, "cancel")});
    while (true) {
      question.command.target = pointing.at;
      const Key key = point(pointing, captioned(prompt, hints), preview(question));
      if (keymap_.means(key, Use::cancel)) return std::nullopt;
      const bool chosen = pointing.by_direction && keymap_.movement(key) != nullptr;
      if (key == again && falls_short(pointing)) {
        log_.add("It is out of reach. Come nearer, or let it come.", SPN_TONE_QUIET);
        return std::nullopt;
      }
      if (chosen || key == again || keymap_.means(key, Use::confirm)) return pointing.at;
    }
  }

  // A key pressed twice in haste should not waste a shot. Confirming still may.
  bool falls_short(const Pointing& pointing) const {
    return lacks_a_target(pointing) ||
           (!pointing.stops.empty() && pointing.at == pointing.stops.front() &&
            is_beyond(pointing, pointing.at));
  }

  bool lacks_a_target(const Pointing& pointing) const {
    return pointing.all_too_far && pointing.at == scene_.now().at;
  }

  bool is_beyond(const Pointing& pointing, Point tile) const {
    return pointing.range > 0 && distance(scene_.now().at, tile) > pointing.range;
  }

  // Shows it, and returns the next key after moving the cursor as that key asks.
  Key point(Pointing& pointing, const Line& caption, const Preview& preview) {
    console_.require_current();
    const int64_t serial = scene_.now().serial;
    const std::vector<Sighting> under = sightings_at(pointing.at);
    const Key key =
        console_.await_or_news([&](Canvas& canvas) { draw(canvas, pointing, caption, preview); });
    const View& view = scene_.now();
    if (view.serial != serial) keep_up(pointing, under);
    if (key == SPN_NO_KEY) return SPN_KEY_HOVER;
    if (gesture_of(key) == SPN_KEY_HOVER || gesture_of(key) == SPN_KEY_CLICK) {
      const Point tile = map_.tile_at(cell_of(key), view);
      if (tile == nowhere) return SPN_KEY_HOVER;
      if (pointing.focus == nowhere) pointing.focus = pointing.at;
      pointing.at = tile;
      return key;
    }
    pointing.focus = nowhere;
    if (const Binding* move = keymap_.movement(key)) {
      const bool leaps = move->use == Use::run && !pointing.by_direction;
      const Point from = pointing.by_direction ? view.at : pointing.at;
      const Point to = from + move->direction * (leaps ? leap : 1);
      pointing.at = {std::clamp(to.x, 0, view.width - 1), std::clamp(to.y, 0, view.height - 1)};
    } else if (keymap_.means(key, Use::next) || keymap_.means(key, Use::previous)) {
      cycle(pointing, keymap_.means(key, Use::next));
    } else if (!pointing.by_direction) {
      for (const Goal& goal : view.goals) {
        if (goal.action && goal.at != nowhere && keymap_.key(goal.action) == key) {
          pointing.at = goal.at;
        }
      }
    }
    return key;
  }

  // A shared world has moved. The cursor stays on the enemy that it was on.
  void keep_up(Pointing& pointing, const std::vector<Sighting>& under) const {
    pointing.stops = pointing.find_stops();
    if (under.empty() || !is_enemy(under.front())) return;
    const Sighting& was = under.front();
    std::vector<Sighting> alike = enemies_in_view(scene_.now());
    std::erase_if(alike, [&](const Sighting& one) { return one.noun.look != was.noun.look; });
    const auto nearest = std::ranges::min_element(
        alike, {}, [&](const Sighting& one) { return distance(one.at, was.at); });
    if (nearest != alike.end()) pointing.at = nearest->at;
  }

  static void cycle(Pointing& pointing, bool forward) {
    std::vector<Point> stops = pointing.stops;
    if (pointing.find_more) std::ranges::copy(pointing.find_more(), std::back_inserter(stops));
    if (stops.empty()) return;
    const auto index =
        static_cast<size_t>(std::find(stops.begin(), stops.end(), pointing.at) - stops.begin());
    const size_t after = index + 1 >= stops.size() ? 0 : index + 1;
    pointing.at = stops[forward ? after : (index + stops.size() - 1) % stops.size()];
  }

  Preview preview(const Question& question) const {
    const Answer& answer = ask(question.topic, question.command);
    return {{begin(answer.chain), end(answer.chain)},
            {begin(answer.lines), end(answer.lines)},
            {begin(answer.path), end(answer.path)},
            {begin(answer.area), end(answer.area)},
            answer.refusal,
            answer.warning};
  }

  Prospect prospect(Command command, Point enemy) const {
    command.target = enemy;
    const Preview shot = preview({SPN_ASK_PREVIEW, command});
    if (!holds(shot.path, enemy) && !holds(shot.area, enemy)) return missed;
    if (shot.warning) return risky;
    const bool same = distance(enemy, last_target_.at) <= 1 &&
                      sightings_at(enemy).front().noun.look == last_target_.noun.look;
    return same ? same_target : reached;
  }

  // Enemies, the best prospects first, and among equals the nearest.
  std::vector<Point> targets(const Command& command) const {
    std::array<std::vector<Point>, missed + 1> ranks;
    for (const Sighting& enemy : enemies_in_view(scene_.now()))
      ranks[prospect(command, enemy.at)].push_back(enemy.at);
    std::vector<Point> all;
    for (const std::vector<Point>& rank : ranks) all.insert(all.end(), rank.begin(), rank.end());
    return all;
  }

  // Things in sight, such as a web, that it would set off. Of those joined up, only the nearest.
  std::vector<Point> fuses(Command command) const {
    const auto is_thing = [this](const Sighting& one) {
      return !(one.flags & SPN_SIGHTING_REMEMBERED) && !MapPane::is_occupied(scene_.now(), one.at);
    };
    std::vector<Point> found;
    std::vector<Point> covered;
    for (const Sighting& thing : nearest_first(scene_.now(), is_thing)) {
      if (holds(covered, thing.at)) continue;
      command.target = thing.at;
      const Preview shot = preview({SPN_ASK_PREVIEW, command});
      if (!holds(shot.chain, thing.at)) continue;
      found.push_back(thing.at);
      covered.insert(covered.end(), shot.chain.begin(), shot.chain.end());
    }
    return found;
  }

  // Those where it would be accepted: the safe first, then a goal that asks for it, then what sets
  // off most, then enemies.
  std::vector<Point> neighbours(Command command) const {
    const View& view = scene_.now();
    std::vector<Point> tiles = targets(command);
    for (const Point step : directions) {
      if (!holds(tiles, view.at + step)) tiles.push_back(view.at + step);
    }
    std::erase_if(tiles, [&](Point tile) {
      command.target = tile;
      return distance(view.at, tile) > 1 || ask(SPN_ASK_PREVIEW, command).refusal != no_row;
    });
    std::ranges::stable_sort(tiles, {}, [&](Point tile) {
      command.target = tile;
      const bool asked_for = std::ranges::any_of(span(view.goals), [&](const Goal& goal) {
        return goal.at == tile && goal.action == command.action;
      });
      const Answer& answer = ask(SPN_ASK_PREVIEW, command);
      return std::tuple(answer.warning != no_row, !asked_for, -answer.chain_harm,
                        answer.chain.size == 0);
    });
    return tiles;
  }

  // Enemies, then the places of goals, then everything else that is known.
  std::vector<Point> landmarks() const {
    const View& view = scene_.now();
    std::vector<Point> tiles;
    const auto add = [&](Point tile) {
      if (tile != nowhere && tile != view.at && !holds(tiles, tile)) tiles.push_back(tile);
    };
    for (const Sighting& enemy : enemies_in_view(view)) add(enemy.at);
    for (const Goal& goal : view.goals) add(goal.at);
    for (const Sighting& other : nearest_first(view, std::not_fn(is_enemy))) add(other.at);
    return tiles;
  }

  Line captioned(std::string_view prompt, const Line& hints) const {
    return console_.line(" ")
        .add(prompt, theme::strong)
        .add(" ")
        .back(theme::selection)
        .gap()
        .add(hints);
  }

  void draw(Canvas& canvas, const Pointing& pointing, const Line& caption, const Preview& preview) {
    const View& view = scene_.now();
    const Rect pane =
        scene_.draw_world(canvas, pointing.focus == nowhere ? pointing.at : pointing.focus);
    canvas.point_at(map_.place_of(pointing.at));
    canvas.heed(SPN_MOUSE_MOTION);
    canvas.expect(SPN_EXPECTS_PLACE);
    for (const Point tile : preview.chain) {
      map_.paint(canvas, tile, [](Cell under) { return backed(under, SPN_BROWN); });
    }
    for (const Point tile : preview.area) {
      map_.paint(canvas, tile, [](Cell under) { return backed(under, SPN_RED); });
    }
    for (const Point tile : preview.path) {
      const bool occupied = MapPane::is_occupied(view, tile);
      map_.paint(canvas, tile, [occupied](Cell under) {
        if (occupied) return backed(under, SPN_RED);
        return Cell{'*', '*', SPN_YELLOW, under.background, under.flags};
      });
    }
    map_.paint(canvas, pointing.at,
               [&](Cell under) { return backed(under, preview.refusal ? SPN_GREY : SPN_YELLOW); });
    Lines lines{caption, contents(pointing.at)};
    remark(pointing, preview).wrap_into(lines, pane.width);
    canvas.write(pane, lines);
  }

  // Topmost first.
  std::vector<Sighting> sightings_at(Point tile) const {
    std::vector<Sighting> found =
        nearest_first(scene_.now(), [tile](const Sighting& one) { return one.at == tile; });
    std::reverse(found.begin(), found.end());
    return found;
  }

  Row terrain_at(Point tile) const { return scene_.now().terrain[index_of(scene_.now(), tile)]; }

  Line contents(Point tile) const {
    const View& view = scene_.now();
    Line line = console_.line();
    for (const Mark& mark : view.marks) {
      if (mark.at == tile) line.gap(3).add(descriptions_.summary(mark));
    }
    for (const Sighting& one : sightings_at(tile)) line.gap(3).add(descriptions_.summary(one));
    if (terrain_at(tile) == no_row) return line.gap(3).add("Unexplored");
    line.gap(3).add(descriptions_.label({terrain_at(tile), 1}, SPN_BARE));
    return line.add(view.seen[index_of(view, tile)] != 0 ? "" : ", out of sight");
  }

  Line remark(const Pointing& pointing, const Preview& preview) const {
    if (lacks_a_target(pointing)) {
      return console_.line(
          "No enemy is within its reach of " + std::to_string(pointing.range) + ".", theme::key);
    }
    if (preview.refusal) return console_.line(lexicon_.tell(preview.refusal), theme::key);
    if (preview.warning) return console_.line(lexicon_.tell(preview.warning), theme::alarm);
    if (!preview.lines.empty())
      return console_.line(lexicon_.say(preview.lines.front()), theme::key);
    if (pointing.range > 0) {
      const int32_t steps = distance(scene_.now().at, pointing.at);
      return console_.line(
          "Distance " + std::to_string(steps) + ", reach " + std::to_string(pointing.range) + ".",
          steps > pointing.range ? theme::key : theme::body);
    }
    if (Line odds = descriptions_.odds(pointing.at); odds.width() > 0) return odds;
    const std::vector<Sighting> here = sightings_at(pointing.at);
    return console_.line(
        lexicon_.description(here.empty() ? terrain_at(pointing.at) : here.front().noun.look));
  }

  Console& console_ = part<Console>();
  Log& log_ = part<Log>();
  const Keymap& keymap_ = part<Keymap>();
  const Lexicon& lexicon_ = part<Lexicon>();
  const MapPane& map_ = part<MapPane>();
  Scene& scene_ = part<Scene>();
  Panels& panels_ = part<Panels>();
  Descriptions& descriptions_ = part<Descriptions>();
  Sighting last_target_{};  // What was last aimed at.
};

}  // namespace spn::ui
