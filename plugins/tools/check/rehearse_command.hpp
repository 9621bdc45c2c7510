// `spinneret rehearse`: what `check` and a reload have their child processes do.
#pragma once

#include "bot_run.hpp"

namespace spn::check {

enum Manner : uint8_t { plain, repeated, reloaded, drawn };

struct RehearsalOptions {
  int64_t seed = 1;
  int32_t turns = 300;
  Row start = no_row;
  spn_bot_style bot = SPN_BOT_EXPLORER;
  Manner manner = plain;
  Text trace{};
  int32_t focus = 0;
  bool survey = false;
  Text resume{};

  static void describe(Fields<RehearsalOptions>& field) {
    using Self = RehearsalOptions;
    field(&Self::seed, "seed", "Of the first hero; after a death the next takes over")
        .range(0, INT32_MAX);
    field(&Self::turns, "turns", "How many to play").range(0, 1'000'000);
    field(&Self::start, "start", "Begin at this stage").of("stages");
    field(&Self::bot, "bot", "Who plays").of(SPN_BOT_STYLE_NAMES);
    field(&Self::manner, "manner", "After another run, reloaded every turn, or drawn off screen")
        .of("plain,repeated,reloaded,drawn");
    describe_tracing(field);
    field(&Self::survey, "survey", "Only note in the trace what each --pack has to be tried");
    field(&Self::resume, "resume", "Play on from this save, which is left as it is");
  }
};

class RehearseCommand : public Tool {
 public:
  using Tool::Tool;

  static void declare(Declarations& declare) {
    declare.subcommand<&RehearseCommand::run>("rehearse",
                                              "");  // With no summary, --help leaves it out.
  }

 private:
  static constexpr size_t largest_save = size_t{64} << 20;

  int32_t run(const RehearsalOptions& options) const {
    TraceWriter trace(*this, options.trace.size > 0 ? options.trace.data : "/dev/null",
                      options.focus);
    const PackSurvey survey(*this);
    for (const spn_found_pack& pack : survey.packs()) trace.note_handlers_of(pack.id);
    const BotRunOptions setup{options.start, options.bot, options.manner == reloaded,
                              options.manner == drawn, &trace};
    if (options.survey) {
      note(survey, trace);
    } else if (options.resume.size > 0) {
      const auto save = File(options.resume.data, O_RDONLY).read(largest_save);
      BotRun(*this, setup, World(*this, save)).play(options.turns);
    } else {
      const auto seed = static_cast<uint64_t>(options.seed);
      if (options.manner == repeated) warm_up(setup, seed + 1, options.turns);
      play(setup, seed, options.turns);
    }
    trace.note("finished");
    trace.flush();
    return 0;
  }

  void note(const PackSurvey& survey, TraceWriter& trace) const {
    for (const spn_found_pack& pack : survey.packs()) {
      trace.note(fmt::format("pack\t{} {} ({})", pack.id, pack.version, pack.role));
    }
    for (const Row row : survey.rows())
      trace.note(fmt::format("row\t{}/{}", table_of(row), id_of(row)));
    for (const Row stage : survey.stages()) trace.note(fmt::format("stage\t{}", id_of(stage)));
    for (const Row stage : survey.reachable_stages())
      trace.note(fmt::format("reachable\t{}", id_of(stage)));
    for (const std::string& handler : survey.handlers()) trace.note("handler\t" + handler);
    for (const std::string& advice : survey.unclaimed_names()) trace.note("name\t" + advice);
  }

  void play(const BotRunOptions& setup, uint64_t seed, int32_t turns) const {
    for (int32_t played = 0; played < turns; ++seed) {
      played += std::max(1, BotRun(*this, setup, World(*this, seed)).play(turns - played));
    }
  }

  // Leaves the process as a long session would: statics used, and the heap in no tidy order.
  void warm_up(BotRunOptions setup, uint64_t seed, int32_t turns) const {
    TraceWriter& trace = *std::exchange(setup.trace, nullptr);
    constexpr int32_t turns_at_a_time = 300;
    for (; turns > 0; turns -= turns_at_a_time) {
      play(setup, seed, std::min(turns, turns_at_a_time));
      trace.note(fmt::format("warming\t{}", turns));  // A sign of life.
      trace.flush();
    }
    constexpr size_t count = 4096;
    constexpr size_t stride = 1237;  // Odd, so it visits each block once.
    std::vector<std::vector<char>> blocks(count);
    for (size_t index = 0; index < count; ++index) blocks[index].resize(8 + index % 64 * 16);
    for (size_t index = 0; index < count; ++index)
      std::vector<char>().swap(blocks[index * stride % count]);
  }
};

}  // namespace spn::check
