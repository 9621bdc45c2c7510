// Worlds and seats for tool plugins. tool.h says what each call promises.
#pragma once

#include <memory>
#include <spinneret/plugin.hpp>

namespace spn {

// The base of a tool plugin's parts.
class Tool : public Context {
 public:
  explicit Tool(const Context& context) : Context(context) {}

  std::span<const spn_pack> packs() const { return span(host().tool->packs(raw())); }
  // As a Facet has it, whatever its type. All are null if nobody declares it.
  const void* const* any_facet(const char* name) const {
    return host().facet(raw(), name, 0, optional);
  }
  std::string_view folder(spn_folder which) const { return host().tool->folder(raw(), which); }

  // Throws, naming the place, if the file does not fit T.
  template <class T>
  const T& read(const std::string& path) const {
    const char* error = "";
    const void* result =
        host().tool->read_file(raw(), path.c_str(), Fields<T>(name_of<T>).type(), &error);
    if (result == nullptr) throw Failure(error);
    return *static_cast<const T*>(result);
  }
};

class World {
 public:
  World(const Context& tool, uint64_t seed)
      : World(tool, tool.host().tool->create_world(tool.raw(), seed)) {}
  World(const Context& tool, std::span<const uint8_t> snapshot)
      : World(tool, tool.host().tool->load_world(tool.raw(), lend(snapshot))) {}
  // One that somebody else will destroy.
  static World borrow(const Context& tool, spn_world* world) {
    return {tool, world, [](spn_world*) {}};
  }

  spn_world_status status() const { return api().status(raw()); }
  // Throws the reason if the world has failed.
  void check() const {
    if (status().fault != SPN_NO_FAULT) throw Failure(status().reason);
  }

  std::span<const uint8_t> snapshot() const { return span(api().snapshot(raw())); }
  uint64_t hash() const { return api().hash(raw()); }
  std::span<const spn_digest> digests() const { return span(api().digests(raw())); }
  spn_reply submit(int32_t seat, const spn_command& command) const {
    return api().submit(raw(), seat, &command);
  }
  void observe(const spn_observer& observer) const { api().observe(raw(), &observer); }
  // These call `listener.accepted(seat, command)` and `listener.drawn(draw)`, which may not throw.
  template <class Listener>
  void on_accepted(Listener& listener) const {
    observe(
        {.self = &listener, .accepted = [](void* self, int32_t seat, const spn_command* command) {
           static_cast<Listener*>(self)->accepted(seat, *command);
         }});
  }
  template <class Listener>
  void on_drawn(Listener& listener) const {
    observe({.self = &listener, .drawn = [](void* self, const spn_draw* draw) {
               static_cast<Listener*>(self)->drawn(*draw);
             }});
  }
  Context inspect() const { return {host_, api().inspect(raw())}; }

  spn_world* raw() const { return world_.get(); }

 private:
  World(const Context& tool, spn_world* world)
      : World(tool, world, tool.host().tool->destroy_world) {}
  World(const Context& tool, spn_world* world, void (*release)(spn_world*))
      : host_(&tool.host()), world_(world, release) {}
  const spn_tool_api& api() const { return *host_->tool; }

  const spn_host* host_;
  std::unique_ptr<spn_world, void (*)(spn_world*)> world_;
};

// As `slot`, for a table whose `self` is the object itself.
template <auto Method>
struct Relay {
  template <class Result, class Argument>
  using Function = Result (*)(void*, Argument);

  template <class Result, class Argument>
  constexpr operator Function<Result, Argument>() const {
    return [](void* self, Argument argument) -> Result {
      return guarded<Method, Result>(*static_cast<PartOf<Method>*>(self), argument);
    };
  }
};

template <auto Method>
inline constexpr Relay<Method> relay;

class Seat {
 public:
  explicit Seat(const Context& tool)
      : host_(&tool.host()), seat_(api().open_seat(tool.raw()), api().close_seat) {}
  // One that somebody else will close.
  static Seat borrow(const Context& tool, spn_seat* seat) { return {tool, seat}; }

  void sit(const World& world, int32_t number = 0) const {
    api().sit(seat_.get(), world.raw(), number);
  }
  void stand_in(const char* plugin) const { api().stand_in(seat_.get(), plugin); }
  // Remote has `view`, `ask` and `submit`. What they throw goes to its `fail`.
  template <class Remote>
  void sit_remote(Remote& remote) const {
    const spn_remote functions{&remote, relay<&Remote::view>, relay<&Remote::ask>,
                               relay<&Remote::submit>};
    api().sit_remote(seat_.get(), &functions);
  }
  // Scenery has `facet`, `rows`, `row_id` and `row_table`, and a `fail` likewise.
  template <class Scenery>
  void set_scenery(Scenery& scenery) const {
    const spn_scenery functions{&scenery, relay<&Scenery::facet>, relay<&Scenery::rows>,
                                relay<&Scenery::row_id>, relay<&Scenery::row_table>};
    api().set_scenery(seat_.get(), &functions);
  }
  void stand() const { api().sit(seat_.get(), nullptr, 0); }
  Context context() const { return {host_, api().seat_context(seat_.get())}; }
  // A service's face at this seat. Throws the reason if it cannot be set up.
  template <class Face>
  Face link() const {
    const Face face(context());
    check();
    return face;
  }
  const char* failure() const { return api().seat_failure(seat_.get()); }
  // Throws the reason if the seat has failed.
  void check() const {
    if (const char* reason = failure()) throw Failure(reason);
  }

  spn_seat* raw() const { return seat_.get(); }

 private:
  Seat(const Context& tool, spn_seat* seat) : host_(&tool.host()), seat_(seat, [](spn_seat*) {}) {}
  const spn_tool_api& api() const { return *host_->tool; }

  const spn_host* host_;
  std::unique_ptr<spn_seat, void (*)(spn_seat*)> seat_;
};

}  // namespace spn
