// The whole route: where the party has been and what lies ahead. A way is chosen on it too.
#pragma once

#include <spinneret/journey.h>

#include <map>
#include <optional>

#include "scene/scene.hpp"
#include "widgets/menus.hpp"
#include "words/descriptions.hpp"

namespace spn::ui {

class RouteScreen : public Seated {
 public:
  explicit RouteScreen(const Context& context) : Seated(context) {}

  void browse() {
    const std::vector<Phrase> stages = chart();
    if (stages.empty()) return;
    Menu menu = list(stages);
    menu.title = "The route";
    menu.escape = "";
    menu.confirm = "close";
    menus_.choose(menu, scene_.backdrop());
  }

  // Which of the offers to take, if they are stages and one to stay.
  std::optional<Offer> choose_way(std::span<const Offer> offers, std::string title) {
    const auto is_stay = [](const Offer& offer) { return !offer.choice && offer.slot == 0; };
    const auto stay = std::ranges::find_if(offers, is_stay);
    if (stay == offers.end()) return std::nullopt;
    const std::vector<Phrase> stages = chart();
    std::map<size_t, Offer> ways;  // By line.
    for (size_t line = 0; line < stages.size(); ++line) {
      const auto way = std::ranges::find(offers, stages[line].subject.look, &Offer::choice);
      if (way != offers.end()) ways.emplace(line, *way);
    }
    if (ways.empty()) return std::nullopt;

    Menu menu = list(stages);
    int32_t number = 0;
    for (const auto& [line, way] : ways) menu.items[line].key = menus_.letter(++number);
    menu.title = std::move(title);
    menu.escape = lexicon_.name(stay->action);
    menu.confirm = "go there";
    do {
      menu.selected = ways.begin()->first;
      if (!menus_.choose(menu, scene_.backdrop())) return *stay;
    } while (!ways.contains(menu.selected));
    return ways.at(menu.selected);
  }

 private:
  static constexpr Cell tee = cell(U'├', '+', theme::body);
  static constexpr Cell corner = cell(U'└', '`', theme::body);
  static constexpr Cell across = coloured(theme::across, theme::body);
  static constexpr Cell down = coloured(theme::down, theme::body);

  // journey.h says what each line holds.
  std::vector<Phrase> chart() const {
    const auto routes = rows("routes");
    if (routes.empty()) return {};
    const auto lines = span(ask(SPN_ASK_ABOUT, {.choice = routes.front()}).lines);
    return {lines.begin(), lines.end()};
  }

  static int32_t ways_across(std::span<const Phrase> stages, int32_t leg) {
    return static_cast<int32_t>(std::ranges::count_if(
        stages, [leg](const Phrase& one) { return one.amount == leg && !one.object.look; }));
  }

  Menu list(std::span<const Phrase> stages) const {
    Menu menu;
    bool forked = false;
    for (size_t index = 0; index < stages.size(); ++index) {
      const Phrase& stage = stages[index];
      if (stage.amount != SPN_ON_A_BRANCH) forked = ways_across(stages, stage.amount) > 1;
      const bool another = ways_across(stages.first(index), stage.amount) > 0 && !stage.object.look;
      Line label = stem(stage, forked).add(node(stage)).add(another ? " or " : " ");
      label.add(lexicon_.title(stage.subject.look), colour_of(stage));
      if (stage.total == SPN_HERE) menu.selected = index;
      menu.items.push_back({.label = label, .details = wrapped_text(details(stage, forked))});
    }
    return menu;
  }

  Line stem(const Phrase& stage, bool forked) const {
    Line line = console_.line();
    if (stage.amount == SPN_ON_A_BRANCH)
      return line.add(down).add(theme::blank, forked ? 2 : 1).add(corner).add(across);
    if (!forked) return line;
    return stage.object.look ? line.add(down).add(theme::blank) : line.add(tee).add(across);
  }

  static Cell node(const Phrase& stage) {
    const Colour colour = colour_of(stage);
    if (stage.total == SPN_HERE) return cell('@', '@', colour);
    if (stage.total == SPN_CLOSED) return cell(U'×', 'x', colour);
    return stage.total == SPN_VISITED ? cell(U'●', '*', colour) : cell(U'○', 'o', colour);
  }

  static Colour colour_of(const Phrase& stage) {
    if (stage.total == SPN_HERE) return theme::key;
    if (stage.total == SPN_CLOSED) return theme::faint;
    if (stage.total == SPN_VISITED) return SPN_GREEN;
    return stage.amount == SPN_ON_A_BRANCH ? SPN_BRIGHT_MAGENTA : theme::strong;
  }

  Lines details(const Phrase& stage, bool forked) const {
    Lines paragraphs = descriptions_.of(stage.subject.look);
    paragraphs.front() = console_.line(lexicon_.title(stage.subject.look), theme::heading);
    paragraphs.push_back(console_.line());
    if (stage.amount == SPN_ON_A_BRANCH) {
      paragraphs.push_back(
          console_.line("A side branch, which you may pass by. Its stairs are in " +
                        lexicon_.name(stage.object, SPN_DEFINITE) + "."));
    } else if (forked && stage.total == SPN_UNVISITED) {
      paragraphs.push_back(console_.line("One way of a fork. To take it closes the others."));
    }
    paragraphs.push_back(console_.line(lexicon_.say(stage)));
    return paragraphs;
  }

  const Console& console_ = part<Console>();
  const Lexicon& lexicon_ = part<Lexicon>();
  Descriptions& descriptions_ = part<Descriptions>();
  Menus& menus_ = part<Menus>();
  Scene& scene_ = part<Scene>();
};

}  // namespace spn::ui
