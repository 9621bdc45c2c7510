#include "host/catalogue.hpp"

#include "seat.hpp"
#include "world.hpp"

namespace spn::host {
namespace {

void require_sound(const Scope& scope) {
  if (!scope.failed()) return;
  if (!scope.culprit().plugin) throw Error("{}", scope.failure());
  throw scope.culprit().blame(scope.failure());
}

void declare_all(Registry& registry, Scope& scope) {
  for (const Pack* pack : registry.packs.loaded) {
    if (!pack->plugin || pack->plugin->declare == nullptr) continue;
    spn_context& context = scope.context_of(*pack);
    context.phase = Phase::declaring;
    context.declarations = &registry;
    pack->plugin->declare(&host_table(), &context);
    context.declarations = nullptr;
    require_sound(scope);
  }
  registry.close_declarations();
}

// So that a plugin that cannot link is named now, rather than when a game is about to start.
void set_up_on_trial(const Registry& registry) {
  require_sound(World(registry, registry.packs.host, 0));
  Seat seat(registry, registry.packs.host);
  seat.set_up_all(SPN_ROLE_COSMETIC);
  seat.set_up_all(SPN_ROLE_FRONT);
  require_sound(seat);
}

}  // namespace

struct Catalogue::Loaded {
  explicit Loaded(const Options& options) : registry(options), declaring(registry) {}

  Registry registry;
  Scope declaring;
  std::unique_ptr<Scope> tools;
};

Catalogue::Catalogue(const Options& options) : loaded_(std::make_unique<Loaded>(options)) {
  Registry& registry = loaded_->registry;
  declare_all(registry, loaded_->declaring);
  load_content(registry);
  set_up_on_trial(registry);
  loaded_->tools = std::make_unique<Scope>(registry);
  loaded_->tools->set_up_all(SPN_ROLE_TOOL);
  require_sound(*loaded_->tools);
  tool_context()->phase = Phase::open;
}

Catalogue::~Catalogue() = default;

const spn_host* Catalogue::host() const { return &host_table(); }
const Registry& Catalogue::registry() const { return loaded_->registry; }

spn_context* Catalogue::tool_context() {
  return &loaded_->tools->context_of(registry().packs.host);
}

std::string Catalogue::failure() const {
  return loaded_->tools->failed() ? loaded_->tools->failure() : "";
}

int Catalogue::run(const Subcommand& subcommand, const void* options) {
  const int status = subcommand.run(loaded_->tools->context_of(*subcommand.pack).self, options);
  if (loaded_->tools->failed()) throw Error("{}", failure());
  return status;
}

}  // namespace spn::host
