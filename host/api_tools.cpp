// spn_tool_api: packs, files, worlds and seats.
#include "api_entry.hpp"
#include "reader.hpp"

namespace spn::host {
namespace api_tools {
namespace {

const Registry& tool_registry(const Caller& caller) {
  require_role(caller, SPN_ROLE_TOOL, "use what is for tools");
  return content_of(caller);
}

// The interface reads its own settings, so a front plugin may use files too.
const Registry& files_of(const Caller& caller) {
  return caller.role == SPN_ROLE_FRONT ? content_of(caller) : tool_registry(caller);
}

spn_packs packs(Caller& caller) { return lend(tool_registry(caller).pack_list); }

spn_packs saved_packs(Caller& caller, spn_bytes snapshot) {
  tool_registry(caller);
  return packs_in_snapshot(snapshot);
}

spn_pack_folders packs_on_disk(Caller& caller, Name path) {
  return list_packs(string(path), tool_registry(caller).packs.loaders);
}

const spn_outline* outline(Caller& caller) { return &tool_registry(caller).outline; }

const char* folder(Caller& caller, spn_folder which) {
  return files_of(caller).folders.at(which).c_str();
}

// A file in a pack's folder, such as one of its scenarios, uses that pack's names.
const Pack& author_of(const Caller& reader, Name path) {
  const auto real = [](string_view spelling) {
    std::error_code absent;
    return std::filesystem::canonical(spelling, absent).native() + "/";
  };
  for (const Pack* pack : files_of(reader).packs.loaded) {
    const bool has_folder = !pack->manifest.empty() && !pack->bundled();
    if (has_folder && real(path).starts_with(real(pack->path))) return *pack;
  }
  return *reader.pack;
}

const void* read_file(Caller& caller, Name path, const Type* type, const char** error) {
  Arena& arena = caller.scope->files;
  Reader reader(files_of(caller), arena, author_of(caller, path));
  const std::scoped_lock lock(caller.scope->mutex);
  Arena document;
  Json json;
  try {
    json = read_json(string(path), document);
    return reader.read(copy_type(type, Use::content, arena), json);
  } catch (const Error& fault) {
    const string where = json.kind == Json::null ? "" : reader.where(path, 1, "") + ": ";
    *error = arena.copy(spelt_out(where + fault.what()));
    return nullptr;
  }
}

spn_row_part row_part(Caller& caller, spn_row number, uint32_t index) {
  const Row* of = tool_registry(caller).row(number);
  if (of == nullptr || index >= of->parts.size()) return {};
  const auto& [part, value] = of->parts[index];
  return {part->type, value, part->pack->id.c_str(), part->name.data(), part->is_component};
}

spn_origin row_origin(Caller& caller, spn_row number, uint32_t index) {
  const Row* of = tool_registry(caller).row(number);
  if (of == nullptr || index >= of->origins.size()) return {};
  const Origin& said = of->origins[index];
  const ContentFile& file = tool_registry(caller).files[said.file];
  return {said.path, file.pack->id.c_str(), file.path, !said.overruled};
}

World* create_world(Caller& caller, uint64_t seed) {
  return new World(tool_registry(caller), *caller.pack, seed);
}

World* load_world(Caller& caller, spn_bytes bytes) {
  World* world = create_world(caller, 0);
  restore(*world, bytes);
  return world;
}

void destroy_world(spn_world* world) { delete static_cast<World*>(world); }
void watch(World& world, const spn_watcher& watcher) { world.watcher = watcher; }
Caller* inspect(World& world) {
  world.may_be_edited = true;
  return &world.inspector;
}

Seat* open_seat(Caller& caller) { return new Seat(tool_registry(caller), *caller.pack); }
void close_seat(spn_seat* seat) { delete static_cast<Seat*>(seat); }
Caller* seat_context(Seat& seat) { return &seat.guest; }
const char* seat_failure(Seat& seat) { return seat.failed ? seat.failure.c_str() : nullptr; }
void sit_remote(Seat& seat, const spn_remote& remote) { seat.remote = remote; }
void set_scenery(Seat& seat, const spn_scenery& scenery) { seat.scenery = scenery; }
void stand_in(Seat& seat, Name plugin) { seat.stand_ins.emplace_back(plugin); }

}  // namespace
}  // namespace api_tools

constinit const spn_tool_api tool_table{
    .size = sizeof(spn_tool_api),
    .declare_subcommand = entry<declare::subcommand>,
    .packs = entry<api_tools::packs>,
    .folder = entry<api_tools::folder>,
    .read_file = entry<api_tools::read_file>,
    .outline = entry<api_tools::outline>,
    .row_part = entry<api_tools::row_part>,
    .row_origin = entry<api_tools::row_origin>,
    .create_world = entry<api_tools::create_world>,
    .load_world = entry<api_tools::load_world>,
    .destroy_world = api_tools::destroy_world,
    .status = entry<&World::status>,
    .snapshot = entry<take_snapshot>,
    .hash = entry<hash_world>,
    .digests = entry<take_digests>,
    .submit = entry<&World::submit>,
    .observe = entry<&World::observe>,
    .watch = entry<api_tools::watch>,
    .inspect = entry<api_tools::inspect>,
    .open_seat = entry<api_tools::open_seat>,
    .close_seat = api_tools::close_seat,
    .sit = entry<&Seat::sit>,
    .sit_remote = entry<api_tools::sit_remote>,
    .seat_context = entry<api_tools::seat_context>,
    .seat_failure = entry<api_tools::seat_failure>,
    .stand_in = entry<api_tools::stand_in>,
    .set_scenery = entry<api_tools::set_scenery>,
    .saved_packs = entry<api_tools::saved_packs>,
    .list_packs = entry<api_tools::packs_on_disk>,
};

}  // namespace spn::host
