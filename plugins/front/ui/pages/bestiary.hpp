// Every kind of monster that the player has met, in any run. The rules never see it.
#pragma once

#include <spinneret/combat.hpp>
#include <spinneret/stats.hpp>

#include "pages/bestiary_file.hpp"
#include "widgets/menus.hpp"
#include "words/descriptions.hpp"

namespace spn::ui {

class Bestiary : public Seated {
 public:
  explicit Bestiary(const Context& context) : Seated(context) {}

  // Until it has a file, it lasts only as long as the game is open.
  void adopt(const std::string& path) { path_ = path; }

  // After the frame, so that the player does not wait for the disk.
  void note_sightings(const View& view) {
    EncountersById news;
    for (const Sighting& one : view.sightings) {
      const Row kind = one.noun.look;
      if (one.layer != SPN_LAYER_CREATURE || !seen_.insert(kind).second) continue;
      if (table_of(kind) == "monsters") news[std::string(id_of(kind))] = {};
    }
    keep(news);
  }

  // Once for each run.
  void note_ending(const View& view) {
    const Row killer = view.outcome == SPN_DIED ? view.ending.subject.look : no_row;
    EncountersById news = slain_in_this_run();
    if (table_of(killer) == "monsters") ++news[std::string(id_of(killer))].deaths;
    keep(news);
  }

  void browse(const Backdrop& backdrop) {
    EncountersById all = unkept_;
    try {
      if (!path_.empty()) add_up(all, parse_bestiary(path_, text_or_nothing(path_)));
    } catch (const Failure& failure) {
      panels_.announce(failure.what(), backdrop);
    }
    if (console_.is_in_play()) add_up(all, slain_in_this_run());

    std::vector<Row> kinds = copy_of(rows("monsters"));
    std::ranges::stable_sort(kinds, {}, [&](Row kind) { return lexicon_.title(kind); });
    Menu menu{.escape = "", .confirm = "close"};
    for (const Row kind : kinds) {
      const auto met = all.find(std::string(id_of(kind)));
      if (met == all.end()) continue;
      Line label = descriptions_.label({kind, 1}, SPN_BARE);
      label.end_with(console_.line(std::to_string(met->second.slain)), label_width);
      menu.items.push_back({label, SPN_NO_KEY, wrapped_text(account(kind, met->second))});
    }
    if (menu.items.empty())
      return panels_.announce("Each kind of monster that you meet is entered here.", backdrop);
    menu.title = "Bestiary: " + std::to_string(menu.items.size()) + " of " +
                 std::to_string(rows("monsters").size()) + " met";
    menus_.choose(menu, backdrop);
  }

 private:
  static constexpr int32_t label_width = 32;

  EncountersById slain_in_this_run() const {
    EncountersById slain;
    if (!slain_chapter_) return slain;
    for (const Phrase& tally : ask(SPN_ASK_ABOUT, {.choice = slain_chapter_}).lines) {
      if (table_of(tally.object.look) == "monsters")
        slain[std::string(id_of(tally.object.look))].slain += std::max(tally.amount, 0);
    }
    return slain;
  }

  void keep(const EncountersById& news) {
    if (news.empty()) return;
    add_up(unkept_, news);
    if (path_.empty()) return;
    try {
      add_to_bestiary(path_, unkept_);
      unkept_.clear();
    } catch (const Failure& failure) {
      log(SPN_LOG_WARN, failure.what());
    }
  }

  Lines account(Row kind, const Encounters& met) {
    Lines paragraphs{descriptions_.label({kind, 1}, SPN_BARE),
                     console_.line(lexicon_.description(kind)), console_.line()};
    add_figures(paragraphs, kind);
    paragraphs.push_back(console_.line());
    paragraphs.push_back(met.slain > 0
                             ? console_.line("You have slain " + std::to_string(met.slain) + ".",
                                             theme::of_tone(SPN_TONE_GOOD))
                             : console_.line("You have never slain one."));
    if (met.deaths > 0) {
      paragraphs.push_back(console_.line(
          "It has killed " + std::to_string(met.deaths) + " of your heroes.", theme::alarm));
    }
    return paragraphs;
  }

  // As its kind has them, before depth or a mark adds anything.
  void add_figures(Lines& paragraphs, Row kind) const {
    const Qualities* qualities = qualities_.find(kind);
    if (qualities == nullptr) return;
    Line figures = console_.line();
    if (const Attack* attack = attacks_.find(kind);
        attack != nullptr && highest(attack->damage) > 0) {
      figures.add("Hits for " + std::to_string(lowest(attack->damage)) + " to " +
                  std::to_string(highest(attack->damage)) + ".");
    }
    for (const auto& [stat, value] : qualities->stats)
      figures.gap(1).add(lexicon_.title(stat) + " " + std::to_string(value) + ".");
    for (const Row trait : qualities->traits) {
      if (!lexicon_.name(trait).empty()) figures.gap(1).add(lexicon_.title(trait) + ".");
    }
    paragraphs.push_back(figures);
  }

  const Console& console_ = part<Console>();
  const Lexicon& lexicon_ = part<Lexicon>();
  Descriptions& descriptions_ = part<Descriptions>();
  Menus& menus_ = part<Menus>();
  Panels& panels_ = part<Panels>();
  Facet<Attack> attacks_{*this, optional};
  Facet<Qualities> qualities_{*this, optional};
  Row slain_chapter_ = row("chapters", "chronicle:slain", optional);
  Path path_;
  std::set<Row> seen_;
  EncountersById unkept_;  // What the file does not have yet.
};

}  // namespace spn::ui
