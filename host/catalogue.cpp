#include <spinneret/shapes/audit.hpp>
#include <spinneret/shapes/rules.hpp>

#include "declare.hpp"
#include "reader.hpp"
#include "world.hpp"

namespace spn::host {
namespace {

constexpr std::array<spn_event_type, 4> host_events{
    // In the order of HostEvent.
    {{SPN_ON_ENTITY_CREATED, "An entity has been spawned", sizeof(spn_on_entity_created)},
     {SPN_ON_ENTITY_DESTROYED, "An entity is about to go", sizeof(spn_on_entity_destroyed)},
     {SPN_ON_COMMAND, "A seat has submitted a command", sizeof(spn_on_command)},
     {SPN_ON_AUDIT, "A save is about to be written, or has been read", sizeof(spn_on_audit)}}};

void require_sound(const Scope& scope) {
  if (!scope.failed) return;
  if (scope.culprit == &scope.registry.packs.host) throw Error("{}", scope.failure);
  throw scope.culprit->blame(scope.failure);
}

void declare_all(Registry& registry, Scope& scope) {
  Caller host{.pack = &registry.packs.host, .role = SPN_ROLE_RULES, .declarations = &registry};
  for (const spn_event_type& type : host_events) declare::event(host, type);
  declare::describe(host, SPN_CONTRACT_EVENT, SPN_ON_ENTITY_CREATED, shapes::on_entity_created);
  declare::describe(host, SPN_CONTRACT_EVENT, SPN_ON_ENTITY_DESTROYED, shapes::on_entity_destroyed);
  declare::describe(host, SPN_CONTRACT_EVENT, SPN_ON_COMMAND, shapes::on_command);
  declare::describe(host, SPN_CONTRACT_EVENT, SPN_ON_AUDIT, shapes::on_audit);
  for (Caller& context : scope.contexts) {
    const spn_plugin* plugin = context.pack->plugin.get();
    context.phase = Phase::declaring;
    context.declarations = &registry;
    if (plugin != nullptr && plugin->declare != nullptr) plugin->declare(&host_table(), &context);
    context.declarations = nullptr;
    require_sound(scope);
  }
  declare::close(registry);
}

// So that a plugin that cannot link is named now, rather than when a game is about to start.
void set_up_on_trial(Registry& registry) {
  const World world(registry, registry.packs.host, 0);
  require_sound(world);
  for (const spn_event& heard : world.events) {
    for (const Handler* handler : heard.handlers) {
      const auto& [in, event, pack, name, wish, gate] = *handler;
      declare::note(registry, *pack,
                    {SPN_DECLARED_HANDLER, name.c_str(), "", event->name, "", wish.priority});
    }
  }
  Seat seat(registry, registry.packs.host);
  seat.set_up_all(SPN_ROLE_COSMETIC);
  seat.set_up_all(SPN_ROLE_FRONT);
  require_sound(seat);
}

void describe_offers_and_needs(Registry& registry) {
  for (const auto& [name, offers] : registry.services) {
    for (const size_t index : offers) {
      const Offer& offer = registry.offers[index];
      const auto how = static_cast<int32_t>(offer.provision);
      declare::note(registry, *offer.pack, {SPN_DECLARED_SERVICE, name.c_str(), "", "", "", how});
    }
  }
  for (const auto& [name, subcommand] : registry.subcommands)
    declare::note(registry, *subcommand.pack, {SPN_DECLARED_SUBCOMMAND, name.c_str(), "", "", ""});
  for (const Pack* pack : registry.packs.loaded) {
    for (const Need& need : pack->needs) {
      const char* id = need.id.c_str();
      declare::note(registry, *pack, {SPN_DECLARED_NEED, id, "", "", "", pack->essential});
    }
  }
}

spn_running running() {
  const Handler* by = innermost_handler;
  if (by == nullptr) return {};
  return {by->world->turn, by->event->name, by->pack->id.c_str(), by->name.c_str()};
}

void describe_packs(Registry& registry, const Words& command) {
  for (const string& word : command) registry.command.push_back(registry.constants.text(word));
  for (const Pack* pack : registry.packs.loaded) {
    const spn_pack entry{pack->id.c_str(), pack->edition.c_str(), pack->role == SPN_ROLE_RULES};
    if (pack->enabled) registry.pack_list.push_back(entry);
  }
  for (const Pack& pack : registry.packs.found) {
    const char* unmapped = pack.library.empty() ? "data" : "unknown";
    if (pack.idle) unmapped = "tool";  // Even if its library has been deleted.
    registry.found_packs.push_back({pack.id.c_str(), pack.version.c_str(), pack.summary.c_str(),
                                    pack.plugin ? role_names[pack.role] : unmapped,
                                    (pack.library.empty() ? pack.path : pack.library).c_str(),
                                    pack.enabled || pack.idle, pack.named, pack.bundled()});
  }
  registry.outline = {lend(registry.found_packs), lend(registry.declarations),
                      lend(registry.command), running};
}

Json option_value(const Field& field, const Words& given, Arena& arena) {
  if (field.kind == SPN_FIELD_BOOL) return {Json::boolean, "true", field.name};
  if (!is_many(field)) return {Json::word, given.back(), field.name};
  Json* words = arena.array<Json>(given.size());
  for (size_t i = 0; i < given.size(); ++i) words[i] = {Json::word, given[i]};
  return {Json::array, {words, given.size()}, field.name};
}

}  // namespace

std::filesystem::path user_folder(spn_folder which) {
  const char* variable = std::array{"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME"}.at(which);
  const char* usual = std::array{".local/share", ".config", ".local/state"}.at(which);
  const std::filesystem::path chosen = Name(std::getenv(variable)).data();
  // Never a relative path: packs must not load from the working directory.
  const auto home = std::filesystem::path("/") / Name(std::getenv("HOME")).data();
  return (chosen.is_absolute() ? chosen : home / usual) / "spinneret";
}

struct Catalogue::Loaded {
  Registry registry;
  Scope declaring{registry};
  std::unique_ptr<Scope> tools{};
};

Catalogue::Catalogue(const Options& options) : loaded_(new Loaded{{Packs(options)}}) {
  auto& [registry, declaring, tools] = *loaded_;
  registry.folders = {user_folder(SPN_FOLDER_DATA), user_folder(SPN_FOLDER_CONFIG),
                      user_folder(SPN_FOLDER_STATE), options.installation / "share/spinneret-data"};
  if (!options.home.empty()) std::fill_n(registry.folders.begin(), SPN_FOLDER_SHARED, options.home);
  if (!options.display.empty()) registry.stand_ins = {options.display};
  declare_all(registry, declaring);
  load_content(registry);
  set_up_on_trial(registry);
  describe_offers_and_needs(registry);
  describe_packs(registry, options.command);
  registry.constants.freeze();
  tools = std::make_unique<Scope>(registry);
  tools->set_up_all(SPN_ROLE_TOOL);
  require_sound(*tools);
  tool_context()->phase = Phase::open;
}

Catalogue::~Catalogue() = default;
const spn_host* Catalogue::host() const { return &host_table(); }
spn_context* Catalogue::tool_context() { return &loaded_->tools->contexts.back(); }
string Catalogue::failure() const { return loaded_->tools->failed ? loaded_->tools->failure : ""; }
const Words& Catalogue::notices() const { return loaded_->registry.packs.notices; }

std::vector<spn_subcommand> Catalogue::subcommands() const {
  std::vector<spn_subcommand> all;
  for (const auto& [name, subcommand] : loaded_->registry.subcommands) all.push_back(subcommand);
  return all;
}

int Catalogue::run(const string& subcommand, const std::map<string, Words>& options) {
  const auto& known = loaded_->registry.subcommands;
  if (subcommand.empty() && !known.contains(""))
    throw Error("the pack that plays the game is disabled; --help lists what is left");
  const Subcommand& chosen = known.require(subcommand, "subcommand");
  Arena arena;
  std::vector<Json> given;
  for (const Field& field : fields(*chosen.options)) {
    if (options.contains(field.name))
      given.push_back(option_value(field, options.at(field.name), arena));
  }
  Reader reader(loaded_->registry, arena, *chosen.pack);
  const byte* values = nullptr;
  try {
    values = reader.read(*chosen.options, {Json::object, given});
  } catch (const Error& error) {
    string name = reader.outermost_key();
    std::replace(name.begin(), name.end(), '_', '-');
    throw std::invalid_argument(format("--{}: {}", name, error.what()));
  }
  const int status = chosen.run(loaded_->tools->contexts[chosen.pack->index].self, values);
  if (!failure().empty()) throw Error("{}", failure());
  return status;
}

}  // namespace spn::host
