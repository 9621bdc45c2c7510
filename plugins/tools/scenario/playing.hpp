// The steps that give commands, and those for the audience.
#pragma once

#include <spinneret/bot.hpp>
#include <spinneret/files.hpp>
#include <utility>

#include "rehearsal.hpp"

namespace spn::scenario {

struct Commanding : Spot {
  Row action = no_row;
  Row item = no_row;
  Row choice = no_row;
  int32_t hero = 1;
  int32_t times = 1;
  Row refused = no_row;

  static void describe(Fields<Commanding>& field) {
    field.about("Submits a command");
    field(&Commanding::action, "action", "Aimed at the spot").of("actions").required();
    field(&Commanding::item, "item", "The kind of belonging it is done with").of("items");
    field(&Commanding::choice, "choice", "The row it is done with");
    field(&Commanding::hero, "hero", "Whose command it is; the others wait").range(1, 8);
    field(&Commanding::times, "times", "How often").range(1, 100'000);
    field(&Commanding::refused, "refused", "It must be refused, with this").of("messages");
    describe_spot(field);
  }
};

struct Waiting {
  int32_t turns = 1;
  Row until = no_row;
  bool bot = false;
  bool shown = true;

  static void describe(Fields<Waiting>& field) {
    field.about("Passes turns");
    field(&Waiting::turns, "turns", "How many; with `until`, the most").range(1, 100'000);
    field(&Waiting::until, "until", "A cue that must come").of("messages");
    field(&Waiting::bot, "bot", "The explorer bot plays meanwhile");
    field(&Waiting::shown, "shown", "Each turn is drawn for whoever is watching");
  }
};

struct Captioning {
  Text words{};

  static void describe(Fields<Captioning>& field) {
    field.about("Shows a line, and gives time to read it");
    field(&Captioning::words, "text", "A line for the log").required();
  }
};

struct Rolling {
  static void describe(Fields<Rolling>& field) {
    field.about("Starts keeping frames, for a strip or a film");
  }
};

struct Shooting {
  Text name{};
  spn_picture picture = SPN_STILL;

  static void describe(Fields<Shooting>& field) {
    field.about("Saves a picture");
    field(&Shooting::name, "name", "Of the file, less .svg: letters, digits, - and _").required();
    field(&Shooting::picture, "as", "A strip or a film runs from the last `roll`")
        .of(SPN_PICTURE_NAMES);
  }
};

inline int32_t slot_of(const Rehearsal& rehearsal, Entity hero, Row kind) {
  const Items items(rehearsal);
  for (int32_t place = 1; place <= SPN_PACK_SLOTS; ++place) {
    if (rehearsal.kind_of(items.in_slot(hero, place)) == kind) return place;
  }
  throw Failure(fmt::format("the hero has no {}", rehearsal.id_of(kind)));
}

inline void take(const Commanding& step, Rehearsal& rehearsal) {
  const Entity hero = rehearsal.hero(step.hero - 1);
  if (!hero) throw Failure(fmt::format("there is no hero {}", step.hero));
  // An animation starts from the scene as it was last shown.
  rehearsal.show(0);
  rehearsal.told.clear();
  for (int32_t count = 0; count < step.times; ++count) {
    Spot aim = step;
    if (aim.who.size == 0 && !aim.site) aim.nth = step.hero - 1;
    const Command command{step.action, rehearsal.tile(aim),
                          step.item ? slot_of(rehearsal, hero, step.item) : 0, step.choice};
    const Row refusal = rehearsal.submit(step.hero - 1, command);
    if (refusal == step.refused) continue;
    throw refusal ? rehearsal.refused(refusal, step.hero - 1) : Failure("it was accepted");
  }
}

inline void take(const Waiting& step, Rehearsal& rehearsal) {
  constexpr int32_t brisk = 150;
  const int32_t pace = std::exchange(rehearsal.pace, step.turns > 1 ? brisk : rehearsal.pace);
  rehearsal.hidden = !step.shown;
  rehearsal.told.clear();
  for (const int32_t last = rehearsal.turn() + step.turns;
       rehearsal.turn() < last && !rehearsal.was_told(step.until);) {
    if (step.bot) {
      if (!Bot(rehearsal.seated).play(SPN_BOT_EXPLORER)) break;
      rehearsal.witness();
    } else if (const Row refusal = rehearsal.wait()) {
      throw rehearsal.refused(refusal);
    }
  }
  rehearsal.hidden = false;
  rehearsal.pace = pace;
  if (step.until && !rehearsal.was_told(step.until))
    throw Failure(
        fmt::format("{} did not come in {} turns", rehearsal.id_of(step.until), step.turns));
}

inline void take(const Captioning& step, Rehearsal& rehearsal) { rehearsal.caption(step.words); }

inline void take(const Rolling& /*step*/, Rehearsal& rehearsal) {
  if (!rehearsal.audience.camera) return;
  rehearsal.show(0);
  rehearsal.audience.camera->roll();
}

inline void take(const Shooting& step, Rehearsal& rehearsal) {
  const std::string name(text(step.name));
  if (name.empty() ||
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_") !=
          std::string::npos) {
    throw Failure("a picture's name may have only letters, digits, - and _");
  }
  const Audience& audience = rehearsal.audience;
  // Somebody watching gets time to look at what a picture would be taken of.
  rehearsal.show(audience.camera || step.picture != SPN_STILL ? 0 : 1500);
  if (!audience.camera) return;
  make_writable_folder(audience.pictures);
  const std::string picture(
      audience.camera->develop(step.picture, text(rehearsal.script.title).data()));
  replace_file(Path(audience.pictures) / (name + ".svg"), bytes_of(picture));
}

}  // namespace spn::scenario
