// Plays a scenario's steps in order.
#pragma once

#include "expect_step.hpp"
#include "play_steps.hpp"
#include "setup_steps.hpp"

namespace spn::scenario {

class StepRunner : public Tool {
 public:
  static void declare(Declarations& declare) {
    declare.family<Step>("do");
    add<PlaceStep>(declare, "place");
    add<GiveStep>(declare, "give");
    add<GoStep>(declare, "go");
    add<SetStep>(declare, "set");
    add<ClearStep>(declare, "clear");
    add<EffectsStep>(declare, "effects");
    add<CommandStep>(declare, "command");
    add<WaitStep>(declare, "wait");
    add<ExpectStep>(declare, "expect");
    add<CaptionStep>(declare, "caption");
    add<RollStep>(declare, "roll");
    add<ShotStep>(declare, "shot");
  }

  explicit StepRunner(const Context& context) : Tool(context) {}

  // Throws what went wrong, and at which step.
  void play(const Scenario& scenario, const Viewer& viewer, CheckRequest check = {}) {
    World world(*this, static_cast<uint64_t>(scenario.seed));
    world.check();
    if (viewer.camera) viewer.camera->resize(scenario.screen);
    ScenarioRun run(*this, std::move(world), scenario, viewer, check);
    viewer_left_ = false;
    failure_.clear();
    attempt([&] { run.caption(scenario.caption); });
    for (uint32_t index = 0; index < scenario.steps.size && !viewer_left_; ++index) {
      attempt([&] { run.reload_if_asked(); });
      if (!failure_.empty()) throw Failure(fmt::format("before steps[{}]: {}", index, failure_));
      run.turns.interject();
      steps_[scenario.steps.data[index]].call<&Step::take>(&run);
      const spn_world_status status = run.world().status();
      if (status.fault != SPN_NO_FAULT) failure_ = status.reason;
      if (status.fault == SPN_NO_FAULT && check.trace != nullptr)
        check.trace->end_step(fmt::format("steps[{}]", index));
      if (!failure_.empty()) throw Failure(fmt::format("steps[{}]: {}", index, failure_));
    }
    if (!viewer_left_) attempt([&] { run.show(viewer.camera ? 0 : SPN_FOREVER); });
  }

 private:
  template <class Parameters>
  static void add(Declarations& declare, const char* name) {
    declare.add_case<Parameters>(name, Step{slot<&StepRunner::take_step<Parameters>>});
  }

  template <class Parameters>
  void take_step(const Parameters& step, ScenarioRun& run) {
    attempt([&] { take(step, run); });
  }

  // A step that does not hold fails its scenario, not this plugin.
  template <class Work>
  void attempt(Work work) {
    try {
      work();
    } catch (const ViewerLeft&) {
      viewer_left_ = true;
    } catch (const Failure& failure) {
      failure_ = failure.what();
    }
  }

  Family<Step> steps_{*this};
  bool viewer_left_ = false;
  std::string failure_;
};

}  // namespace spn::scenario
