// The command that takes a perk, and what the view says of perks.
#pragma once

#include <array>
#include <spinneret/assets.hpp>

#include "dealing.hpp"

namespace spn::perks {

class Choosing : public Rules {
 public:
  static void declare(Declarations& declare) {
    declare_action<&Choosing::take, &Choosing::refuse>(
        declare, "take_perk", "Takes one of the perks on offer. It costs no time");
  }

  explicit Choosing(const Context& context) : Rules(context) {
    on<&Choosing::show>("show perks");
    on<&Choosing::explain>("describe a perk", SPN_PRIORITY_PREPARE);
  }

 private:
  // To a bot, a perk is worth half as much again for each of its kin that the hero has.
  static constexpr int32_t worth_alone = 2;

  Row refuse(const Plain& /*none*/, const Order& order) const {
    const Choices* choices = choices_.find(order.hero);
    if (choices == nullptr || choices->offer.size == 0) return none_open_;
    return holds(choices->offer, order.command.choice) ? no_row : not_offered_;
  }

  Ticks take(const Plain& /*none*/, const Order& order) {
    const Row perk = order.command.choice;
    resize(choices_[order.hero].offer, 0);
    views_.tell({.message = taken_, .subject = order.hero, .means = perk});
    moments_.attach(order.hero, perk);
    return SPN_FREE;
  }

  void show(const OnView& viewing) const {
    if (viewing.parts & SPN_VIEW_ASSETS) {
      for (const Row perk : dealing_.held_by(viewing.hero))
        assets_.show({.heading = heading_, .noun = {perk, 1}, .flags = SPN_ASSET_BUILD});
    }
    const Choices* choices = choices_.find(viewing.hero);
    if (choices == nullptr) return;
    if ((viewing.parts & SPN_VIEW_STATUS) && choices->offer.size > 0)
      views_.show_badge({.look = action_});
    if (viewing.parts & SPN_VIEW_PACK) {
      for (const Row perk : choices->offer) {
        const auto kin = static_cast<int32_t>(dealing_.kin(viewing.hero, perk).size());
        views_.show_offer({.action = action_, .choice = perk, .worth = worth_alone + kin});
      }
    }
  }

  void explain(const OnDescribe& about) const {
    const Perk* perk = about.subject ? nullptr : perks_.find(about.row);
    if (perk == nullptr) return;
    const auto themes = span(perk->themes);
    if (!themes.empty()) {
      views_.show_line({.message = themes.size() > 1 ? themes_line_ : theme_line_,
                        .subject = {themes.front(), 1},
                        .object = {themes.back(), 1}});
    }
    if (perk->classes.size == 1)
      views_.show_line({.message = class_line_, .subject = {perk->classes.data[0], 1}});
    const std::vector<Row> kin = dealing_.kin(about.hero, about.row);
    if (kin.empty()) return;
    views_.show_line({.message = kin_lines_[std::min(kin.size(), kin_lines_.size()) - 1],
                      .subject = {kin.front(), 1},
                      .object = {kin.back(), 1},
                      .amount = static_cast<int32_t>(kin.size()) - 2});
  }

  const Dealing& dealing_ = part<Dealing>();
  Components<Choices> choices_{*this};
  Facet<Perk> perks_{*this};
  Assets assets_{*this};
  Moments moments_{*this};
  Views views_{*this};
  Row action_ = row("actions", "choose");
  Row heading_ = row("signs", "perks");
  Row none_open_ = message("no_perk_awaits");
  Row not_offered_ = message("perk_not_offered");
  Row taken_ = message("perk_taken");
  Row theme_line_ = message("theme_line");
  Row themes_line_ = message("themes_line");
  Row class_line_ = message("class_line");
  std::array<Row, 3> kin_lines_{message("kin_line"), message("kin_pair_line"),
                                message("kin_many_line")};
};

}  // namespace spn::perks
