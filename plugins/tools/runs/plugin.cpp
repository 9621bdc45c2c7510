// The commands that start a run, and the words for how it stands.
#include <spinneret/prose.hpp>
#include <spinneret/runs.hpp>
#include <spinneret/seat.hpp>

namespace spn::runs {

class RunStarter : public Seated {
 public:
  static void declare(Declarations& declare) {
    declare.service(
        spn_runs{.begin = slot<&RunStarter::begin>, .report = slot<&RunStarter::report>});
  }

  explicit RunStarter(const Context& context) : Seated(context) {}

  const char* begin(const RunPlan& plan) {
    const auto classes = rows("classes");
    if (classes.empty()) return "no pack that is loaded has a class of hero";
    if (plan.wizard && !wizard_) return "--wizard needs the plugin \"wizard\", which is not loaded";

    const Row hero_class = plan.hero_class ? plan.hero_class : classes.front();
    const bool begun = (!plan.route || obeyed({.action = route_, .choice = plan.route})) &&
                       (!plan.start || obeyed({.action = practise_, .choice = plan.start})) &&
                       (!plan.wizard || obeyed({.action = wizard_})) &&
                       obeyed({.action = join_, .choice = hero_class, .text = plan.name});
    return begun ? nullptr : refusal_.c_str();
  }

  const RunReport* report() {
    const View* seen = try_view(0);
    if (seen == nullptr || !seen->has_hero) return nullptr;

    name_ = seen->name;
    cause_ = seen->outcome == SPN_PLAYING ? "" : prose_.say(seen->ending);
    summary_ = seen->outcome == SPN_PLAYING ? "level " + std::to_string(seen->level) + " " +
                                                  prose_.name({.look = seen->hero_class}, SPN_BARE)
                                            : cause_;
    if (seen->outcome != SPN_WON)
      summary_ += " in " + prose_.name({.look = seen->stage}, SPN_DEFINITE);
    report_ = {.name = name_.c_str(),
               .hero_class = seen->hero_class,
               .outcome = seen->outcome,
               .stage = seen->stage,
               .turn = seen->turn,
               .score = seen->score,
               .scored = seen->scored,
               .cause = cause_.c_str(),
               .summary = summary_.c_str()};
    return &report_;
  }

 private:
  bool obeyed(const Command& command) {
    const Reply reply = submit(command);
    if (reply.reception == SPN_ACCEPTED) return true;
    refusal_ = "the run cannot begin: ";
    if (reply.reception == SPN_FAILED) {
      refusal_ += "the world has failed";
    } else if (reply.refusal) {
      refusal_ += prose_.say({.message = reply.refusal});
    } else {
      refusal_ += "a name must be valid UTF-8 of at most 255 bytes";
    }
    return false;
  }

  Prose prose_{*this};
  Row route_ = row("actions", "journey:route");
  Row practise_ = row("actions", "journey:practise");
  Row join_ = row("actions", "journey:join");
  Row wizard_ = row("actions", "wizard:enable", optional);
  std::string refusal_, name_, cause_, summary_;
  RunReport report_{};
};

}  // namespace spn::runs

SPN_EXPORT = spn::plugin<spn::runs::RunStarter>({.id = "runs",
                                                 .version = "1.0.0",
                                                 .summary = "Starts a run, and says how it stands",
                                                 .role = SPN_ROLE_FRONT,
                                                 .needs = "journey, prose"});
