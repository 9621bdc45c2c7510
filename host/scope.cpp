#include "scope.hpp"

#include "log.hpp"

namespace spn::host {
namespace {

void require_access(const spn_context& caller, const Pack& owner, std::string_view name) {
  if (caller.role == owner.role) return;
  if (caller.role == SPN_ROLE_FRONT && owner.role == SPN_ROLE_COSMETIC) return;
  throw Error(R"(a {} plugin may not link "{}", which is the {} plugin {}'s)",
              role_name(caller.role), name, role_name(owner.role), owner.id);
}

}  // namespace

void require_size(std::string_view name, size_t known, size_t actual) {
  if (known <= actual) return;
  throw Error(R"(it was built for a newer "{}", of {} bytes where this one has {})", name, known,
              actual);
}

Scope::Scope(const Registry& registry) : registry_(registry) {
  contexts_.reserve(registry.packs.loaded.size());
  for (const Pack* pack : registry.packs.loaded) contexts_.push_back({this, pack, pack->role});
  bindings_.reserve(registry.offers.size());
  for (const Offer& offer : registry.offers) bindings_.push_back({offer.functions, nullptr});
}

void Scope::set_up_all(spn_role role) {
  for (const Pack* pack : registry_.packs.loaded) {
    if (pack->role == role) set_up(*pack);
  }
}

void Scope::set_up(const Pack& pack) {
  spn_context& context = context_of(pack);
  if (!pack.plugin || context.phase != Phase::idle || failed()) return;
  context.phase = Phase::linking;
  if (pack.plugin->setup != nullptr) {
    context.self = pack.plugin->setup(&host_table(), &context);
    if (context.self == nullptr) fail(pack, "its setup failed");
  }
  context.phase = pack.role == SPN_ROLE_TOOL ? Phase::open : Phase::running;
  if (context.self == nullptr) return;
  instances_.push_back(&context);
  for (const size_t offer : registry_.offers_by_pack[pack.index]) {
    bindings_[offer].self = context.self;
  }
}

void Scope::tear_down() {
  // From here on nothing is dispatched, so no instance is called after its teardown.
  failed_ = true;
  for (; !instances_.empty(); instances_.pop_back()) {
    const spn_context& context = *instances_.back();
    if (const auto teardown = context.pack->plugin->teardown) teardown(context.self);
  }
}

// A seat holds only the plugins that are asked for. Each is finished before, and so torn down
// after, the one that asked.
void Scope::prepare(const spn_context& caller, size_t offer) {
  if (caller.seat != nullptr) set_up(*registry_.offers[offer].pack);
}

const spn_binding* Scope::link_service(const spn_context& caller, std::string_view name,
                                       uint32_t size, spn_linkage linkage) {
  if (linkage == SPN_OPTIONAL && !registry_.services.contains(name)) return nullptr;
  const Service& service = look_up(registry_.services, name, "service");
  const bool replaced =
      service.replacement && registry_.offers[*service.replacement].pack != caller.pack;
  std::optional<size_t> chosen = replaced ? service.replacement : service.original;
  for (const size_t offer : service.standing_by) {
    if (std::count(stand_ins.begin(), stand_ins.end(), registry_.offers[offer].pack->id) > 0)
      chosen = offer;
  }
  if (!chosen) {
    if (linkage == SPN_OPTIONAL) return nullptr;
    throw Error("it replaces {}, but no plugin provides one to pass calls on to", name);
  }
  const Offer& offer = registry_.offers[*chosen];
  require_access(caller, *offer.pack, name);
  require_size(name, size, offer.size);
  prepare(caller, *chosen);
  return &bindings_[*chosen];
}

spn_bindings Scope::link_cases(const spn_context& caller, std::string_view name) {
  const Family& family = look_up(registry_.families, name, "family");
  require_access(caller, *family.pack, name);
  for (const Case* entry : family.cases) prepare(caller, family.first_offer + entry->which);
  return {bindings_.data() + family.first_offer, static_cast<uint32_t>(family.cases.size())};
}

void Scope::fail(const Pack& culprit, std::string_view reason) {
  halt(culprit, fmt::format("{}: {}", culprit.id, reason));
}

void Scope::halt(const Pack& culprit, std::string_view message) {
  const std::lock_guard lock(failing_);
  if (failed()) return;
  log(SPN_LOG_ERROR, "host", message);
  failure_ = printable(message);
  culprit_ = &culprit;
  failed_ = true;
}

}  // namespace spn::host
