// The steps that give commands, and those for whoever is watching.
#pragma once

#include <spinneret/bot.hpp>
#include <utility>

#include "scenario_run.hpp"

namespace spn::scenario {

struct Refusal {
  Row message = no_row;
  bool any = false;

  bool is_met_by(Row refusal) const {
    return any && !message ? refusal != no_row : refusal == message;
  }

  static void describe(Fields<Refusal>& field) {
    field(&Refusal::message, "message").of("messages").positional();
    field(&Refusal::any, "any").positional();
  }
};

struct CommandStep : Spot {
  Row action = no_row;
  Row item = no_row;
  Row choice = no_row;
  int32_t hero = 1;
  int32_t times = 1;
  Refusal refused;

  static void describe(Fields<CommandStep>& field) {
    field.about("Submits a command");
    field(&CommandStep::action, "action", "Aimed at the spot").of("actions").required();
    field(&CommandStep::item, "item", "The kind of belonging it is done with").of("items");
    field(&CommandStep::choice, "choice", "The row it is done with");
    field(&CommandStep::hero, "hero", "Whose command it is; the others wait").range(1, 8);
    field(&CommandStep::times, "times", "How often").range(1, 100'000);
    field(&CommandStep::refused, "refused", "It must be refused: with this, or with any if true");
    describe_spot(field);
  }
};

struct WaitStep {
  int32_t turns = 1;
  Row until = no_row;
  bool bot = false;
  bool shown = true;

  static void describe(Fields<WaitStep>& field) {
    field.about("Passes turns");
    field(&WaitStep::turns, "turns", "How many; with `until`, the most").range(1, 100'000);
    field(&WaitStep::until, "until", "A cue that must come").of("messages");
    field(&WaitStep::bot, "bot", "The explorer bot plays meanwhile");
    field(&WaitStep::shown, "shown", "Each turn is drawn for whoever is watching");
  }
};

struct CaptionStep {
  Text words{};

  static void describe(Fields<CaptionStep>& field) {
    field.about("Shows a line, and gives time to read it");
    field(&CaptionStep::words, "text", "A line for the log").required();
  }
};

struct RollStep {
  static void describe(Fields<RollStep>& field) {
    field.about("Starts keeping frames, for a strip or a film");
  }
};

struct ShotStep {
  Text name{};
  spn_picture picture = SPN_STILL;

  static void describe(Fields<ShotStep>& field) {
    field.about("Saves a picture");
    field(&ShotStep::name, "name", "Of the file, less .svg: letters, digits, - and _").required();
    field(&ShotStep::picture, "as", "A strip or a film runs from the last `roll`")
        .of(SPN_PICTURE_NAMES);
  }
};

inline int32_t slot_of(const ScenarioRun& run, Entity hero, Row kind) {
  const Items items(run);
  for (int32_t place = 1; place <= SPN_PACK_SLOTS; ++place) {
    if (run.kind_of(items.in_slot(hero, place)) == kind) return place;
  }
  throw Failure(fmt::format("the hero has no {}", run.id_of(kind)));
}

inline void take(const CommandStep& step, ScenarioRun& run) {
  const Entity hero = run.hero(step.hero - 1);
  if (!hero) throw Failure(fmt::format("there is no hero {}", step.hero));
  // An animation starts from the scene as it was last shown.
  run.show(0);
  run.told.clear();
  for (int32_t count = 0; count < step.times; ++count) {
    Spot aim = step;
    if (aim.who.size == 0 && !aim.site) aim.nth = step.hero - 1;
    const Command command{step.action, run.tile(aim), step.item ? slot_of(run, hero, step.item) : 0,
                          step.choice};
    const Row refusal = run.submit(step.hero - 1, command);
    if (step.refused.is_met_by(refusal)) continue;
    throw refusal ? run.refused(refusal, step.hero - 1) : Failure("it was accepted");
  }
}

inline void take(const WaitStep& step, ScenarioRun& run) {
  constexpr int32_t brisk = 150;
  const int32_t pace = std::exchange(run.pace, step.turns > 1 ? brisk : run.pace);
  run.hidden = !step.shown;
  run.told.clear();
  for (const int32_t last = run.turn() + step.turns;
       run.turn() < last && !run.was_told(step.until);) {
    if (step.bot) {
      run.reload_if_asked();
      if (!Bot(run.seated).play(SPN_BOT_EXPLORER)) break;
      run.after_command();
    } else if (const Row refusal = run.wait()) {
      throw run.refused(refusal);
    }
  }
  run.hidden = false;
  run.pace = pace;
  if (step.until && !run.was_told(step.until))
    throw Failure(fmt::format("{} did not come in {} turns", run.id_of(step.until), step.turns));
}

inline void take(const CaptionStep& step, ScenarioRun& run) { run.caption(step.words); }

inline void take(const RollStep& /*step*/, ScenarioRun& run) {
  if (!run.viewer.camera) return;
  run.show(0);
  run.viewer.camera->roll();
}

inline void take(const ShotStep& step, ScenarioRun& run) {
  const std::string name(text(step.name));
  if (name.empty() ||
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_") !=
          std::string::npos) {
    throw Failure("a picture's name may have only letters, digits, - and _");
  }
  const Viewer& viewer = run.viewer;
  // Somebody watching gets time to look at what a picture would be taken of.
  run.show(viewer.camera || step.picture != SPN_STILL ? 0 : 1500);
  if (!viewer.camera || viewer.pictures == nullptr) return;
  viewer.pictures->save(name,
                        viewer.camera->develop(step.picture, text(run.scenario.title).data()));
}

}  // namespace spn::scenario
