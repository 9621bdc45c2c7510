// A plugin in C++ is one or more parts. Each is a class made from a spn::Context, with an optional
// `static void declare(spn::Declarations&)`. Its constructor is its setup. An empty struct only
// declares, which suits a service whose functions are spread over several parts.
//
//   SPN_EXPORT = spn::plugin<Webs, Venom>({.id = "spiders", .version = "1.0.0"});
#pragma once

#include <spinneret/rules.h>
#include <spinneret/tool.h>

#include <spinneret/contract.hpp>
#include <spinneret/slot.hpp>

namespace spn {

class Declarations {
 public:
  Declarations(const spn_host* host, spn_context* raw) : host_(host), raw_(raw) {}

  void table(const char* name, const char* doc) { host_->declare_table(raw_, name, doc); }

  template <class T>
  void facet(const char* tables, spn_presence presence = SPN_WHEN_GIVEN) {
    host_->declare_facet(raw_, Fields<T>(name_of<T>).type(), tables, presence);
  }

  template <class T>
  void component(const char* prototype_tables = nullptr) {
    host_->rules->declare_component(raw_, Fields<T>(name_of<T>).type(), prototype_tables);
  }

  template <class Payload>
  void event(const char* doc) {
    declare_event({name_of<Payload>, doc, sizeof(Payload), false});
    describe<Payload>(SPN_CONTRACT_EVENT);
  }

  template <class Payload>
  void vetoable_event(const char* doc) {
    declare_event({name_of<Payload>, doc, sizeof(Payload), true});
    describe<Payload>(SPN_CONTRACT_EVENT);
  }

  template <class Table>
  void service(const Table& functions, spn_provision provision = SPN_PROVIDES) {
    host_->provide(raw_, name_of<Table>, &functions, sizeof(Table), provision);
    if (provision != SPN_REPLACES) describe<Table>(SPN_CONTRACT_SERVICE);
  }

  template <class Table>
  void family(const char* tag, const char* fallback = nullptr) {
    const spn_family family{name_of<Table>, tag, fallback};
    host_->declare_family(raw_, &family);
    describe<Table>(SPN_CONTRACT_FAMILY);
  }

  template <class Parameters, class Table>
  void add_case(const char* name, const Table& functions, const char* doc = nullptr) {
    Fields<Parameters> parameters(name);
    if (doc != nullptr) parameters.about(doc);
    host_->declare_case(raw_, name_of<Table>, parameters.type(), &functions, sizeof(Table));
  }

  // Run is `int32_t Part::run(const Options&)`.
  template <auto Run>
  void subcommand(const char* name, const char* summary) {
    const Fields<SubjectOf<Run>> options(name);
    const spn_subcommand subcommand{name, summary, options.type(), slot<Run>};
    host_->tool->declare_subcommand(raw_, &subcommand);
  }

 private:
  void declare_event(const spn_event_type& type) { host_->rules->declare_event(raw_, &type); }

  template <class T>
  void describe(spn_contract_kind kind) {
    const spn_shape* shape = shape_of<T>();
    if (shape != nullptr && host_->size > offsetof(spn_host, describe))
      host_->describe(raw_, kind, name_of<T>, shape);
  }

  const spn_host* host_;
  spn_context* raw_;
};

struct About {
  const char* id;
  const char* version;
  const char* summary = "";
  spn_role role = SPN_ROLE_RULES;
  const char* needs = nullptr;
};

template <class... Part>
struct Lifecycle {
  static void declare(const spn_host* host, spn_context* raw) noexcept {
    try {
      Declarations declarations(host, raw);
      (declare_part<Part>(declarations), ...);
    } catch (const std::exception& error) {
      host->fail(raw, error.what());
    }
  }

  static void* setup(const spn_host* host, spn_context* raw) noexcept {
    Parts* parts = nullptr;
    try {
      parts = new Parts(sizeof...(Part));
      const Context context(host, raw, parts);
      (make_part<Part>(*parts, context), ...);
      return parts;
    } catch (const std::exception& error) {
      host->fail(raw, error.what());
      delete parts;
      return nullptr;
    }
  }

  static void teardown(void* self) noexcept { delete static_cast<Parts*>(self); }

 private:
  template <class One>
  static void make_part(Parts& parts, const Context& context) {
    if constexpr (!std::is_empty_v<One>) parts.adopt(new One(context));
  }

  template <class One>
  static void declare_part(Declarations& declarations) {
    if constexpr (requires { One::declare(declarations); }) One::declare(declarations);
  }
};

template <class... Part>
constexpr spn_plugin plugin(const About& about) noexcept {
  using Life = Lifecycle<Part...>;
  return {SPN_ABI_VERSION, sizeof(spn_plugin), about.id,      about.version, about.summary,
          about.role,      about.needs,        Life::declare, Life::setup,   Life::teardown};
}

}  // namespace spn
