// The command line. It is read twice: first for the options that choose the packs, and then in
// full, with the subcommands that those packs declare.
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <cstdio>

#include "host/catalogue.hpp"
#include "log.hpp"
#include "reader.hpp"
#include "reports.hpp"

namespace spn::host {
namespace {

using Words = std::vector<std::string>;

constexpr int usage_status = 2;

// A flag that stands for disabling a pack or a group, whether or not it is installed.
struct Shorthand {
  const char *flag, *one_dash, *disables, *doc;
};
constexpr std::array shorthands{
    Shorthand{"--no-feel", "--no-feel", "feel", "Load nothing that is only for show"},
    Shorthand{"--no-blood", "-nb", "gore", "Or -nb: the same as --disable gore"},
    Shorthand{"--no-shake", "-nshake", "shake", "Or -nshake: the same as --disable shake"}};

// CLI11 takes its arguments last first, and refuses a long option with one dash.
Words arguments_for_parser(std::span<char*> given) {
  Words words(given.begin() + 1, given.end());
  for (std::string& word : words) {
    if (word == "--") break;
    if (word == "-anim-rate" || word.starts_with("-anim-rate=")) word.insert(0, "-");
    for (const Shorthand& shorthand : shorthands) {
      if (word == shorthand.one_dash) word = shorthand.flag;
    }
  }
  return {words.rbegin(), words.rend()};
}

CLI::Option* add_flag(CLI::App& app, const std::string& name, const std::string& doc) {
  return app.add_flag(name, doc);
}

CLI::Option* add_repeatable(CLI::App& app, const std::string& name, const char* value,
                            const std::string& doc) {
  return app.add_option(name, CLI::callback_t(), doc)->type_name(value)->take_all();
}

void add_global_options(CLI::App& app) {
  for (CLI::Option* option :
       {add_repeatable(app, "--enable", "ID,..", "Turn on packs, or groups of them")
            ->delimiter(','),
        add_repeatable(app, "--disable", "ID,..", "Turn them off, with those that need them")
            ->delimiter(','),
        add_repeatable(app, "--plugin-dir", "DIR", "Look for packs here too"),
        add_repeatable(app, "--log-level", "LEVEL", "debug, info, warn or error"),
        add_flag(app, "--version", "Print the version and exit")}) {
    option->group("Everywhere");
  }
  for (const Shorthand& shorthand : shorthands) {
    add_flag(app, shorthand.flag, shorthand.doc)->group("Everywhere");
  }
}

spn_log_level log_level(const Words& given) {
  if (given.empty()) return SPN_LOG_INFO;
  const Words names{"debug", "info", "warn", "error"};
  const auto found = std::find(names.begin(), names.end(), given.back());
  if (found != names.end()) return static_cast<spn_log_level>(found - names.begin());
  throw Error(R"(--log-level: "{}" is not one of {})", given.back(), join(names));
}

Options catalogue_options(const CLI::App& app) {
  namespace fs = std::filesystem;
  Options options{.installation = fs::read_symlink("/proc/self/exe").parent_path().parent_path(),
                  .enable = app["--enable"]->results(),
                  .disable = app["--disable"]->results()};
  std::error_code unreadable;
  const fs::path own_packs = user_folder(SPN_FOLDER_DATA) / "packs";
  if (fs::is_directory(own_packs, unreadable)) options.plugin_dirs.push_back(own_packs);
  for (const std::string& folder : app["--plugin-dir"]->results())
    options.plugin_dirs.emplace_back(folder);
  for (const Shorthand& shorthand : shorthands) {
    const bool named = std::erase(options.disable, shorthand.disables) > 0;
    if (named || app.count(shorthand.flag) > 0)
      options.disable_if_present.emplace_back(shorthand.disables);
  }
  const Words rest = app.remaining();
  options.describe_disabled = !rest.empty() && rest.front() == "plugins";
  return options;
}

std::string option_name(const Field& field) {
  std::string name = field.name;
  if (field.has(SPN_FIELD_POSITIONAL)) return name;
  std::replace(name.begin(), name.end(), '_', '-');
  return "--" + name;
}

std::string value_name(const Field& field) {
  if (field.kind == SPN_FIELD_ROW) return "ID";
  if (field.kind != SPN_FIELD_INTEGER) return "TEXT";
  return field.names.empty() ? "N" : "{" + field.of + "}";
}

void add_options(CLI::App& app, const Subcommand& subcommand) {
  for (const Field& field : subcommand.options.fields) {
    if (field.kind == SPN_FIELD_BOOL) {
      add_flag(app, option_name(field), field.doc)->disable_flag_override();
      continue;
    }
    CLI::Option* option =
        add_repeatable(app, option_name(field), value_name(field).c_str(), field.doc);
    option->required(field.has(SPN_FIELD_REQUIRED));
    if (field.is_list() && field.has(SPN_FIELD_POSITIONAL))
      option->expected(1, -1)->allow_extra_args();
    if (field.is_list() && field.kind != SPN_FIELD_TEXT) option->delimiter(',');
  }
}

Json option_value(const Field& field, const Words& given) {
  if (field.kind == SPN_FIELD_BOOL) return {.kind = Json::Kind::boolean, .number = 1};
  if (!field.has(SPN_FIELD_LIST | SPN_FIELD_BITS)) return Json::word(given.back());
  Json list{.kind = Json::Kind::array};
  for (const std::string& word : given) list.items.push_back(Json::word(word));
  return list;
}

int run_subcommand(Catalogue& catalogue, const Subcommand& subcommand, const CLI::App& app) {
  Arena arena;
  Reader reader(catalogue.registry(), arena, *subcommand.pack);
  std::byte* options = arena.copy(subcommand.options.defaults);
  for (const Field& field : subcommand.options.fields) {
    const Words& given = app[option_name(field)]->results();
    try {
      if (!given.empty()) reader.write_field(field, option_value(field, given), options);
    } catch (const Error& error) {
      throw CLI::ValidationError(option_name(field), error.what());
    }
  }
  return catalogue.run(subcommand, options);
}

CLI::App& add_subcommand(CLI::App& app, const std::string& name, const std::string& summary) {
  CLI::App& added = *app.add_subcommand(name, printable(summary));
  add_global_options(added);
  return added;
}

void add_subcommands(CLI::App& app, const Registry& registry) {
  for (const auto& [name, subcommand] : registry.subcommands) {
    add_options(name.empty() ? app : add_subcommand(app, name, subcommand.summary), subcommand);
    if (name.empty()) app.description(printable(subcommand.summary));
  }
  CLI::App& plugins = add_subcommand(app, "plugins", "List the packs, in load order");
  add_flag(plugins, "--json", "Print JSON");
  add_repeatable(plugins, "--order", "EVENT", "List an event's handlers, in the order they run");
  CLI::App& content = add_subcommand(app, "content", "List the rows of every table");
  add_flag(content, "--reference", "Describe every key, case and event, in Markdown")
      ->excludes(add_flag(content, "--json", "Print JSON"));
  add_global_options(app);
  app.require_subcommand(0, 1);
}

std::string report(const Registry& registry, const CLI::App& chosen) {
  const Format format = chosen.count("--json") > 0 ? Format::json : Format::text;
  if (chosen.get_name() == "content") {
    return chosen.count("--reference") > 0 ? report_reference(registry)
                                           : report_content(registry, format);
  }
  const Words& event = chosen["--order"]->results();
  return event.empty() ? report_packs(registry, format)
                       : report_handlers(registry, event.back(), format);
}

int print(const std::string& text) {
  if (std::fputs(text.c_str(), stdout) < 0 || std::fflush(stdout) != 0) {
    throw Error("the output cannot be written");
  }
  return 0;
}

int run_chosen(Catalogue& catalogue, const CLI::App& app) {
  const Directory<Subcommand>& declared = catalogue.registry().subcommands;
  if (app.get_subcommands().empty()) {
    if (!declared.contains("")) throw Error("no plugin that is loaded starts a game: see --help");
    return run_subcommand(catalogue, declared.at(""), app);
  }
  const CLI::App& chosen = *app.get_subcommands().front();
  for (const CLI::Option* option : app.parse_order()) {
    if (option->get_group() == "Everywhere") continue;
    throw CLI::ValidationError(option->get_name(), "a subcommand's options come after its name");
  }
  const auto found = declared.find(chosen.get_name());
  if (found == declared.end()) return print(report(catalogue.registry(), chosen));
  return run_subcommand(catalogue, found->second, chosen);
}

void complain(std::string_view line) {
  std::fprintf(stderr, "spinneret: %s\n", printable(line).c_str());
}

int run(const Words& arguments) {
  CLI::App first;
  first.allow_extras()->set_help_flag();
  add_global_options(first);
  first.parse(Words(arguments));
  if (first.count("--version") > 0) return print("spinneret " SPINNERET_VERSION "\n");
  open_log(user_folder(SPN_FOLDER_STATE) / "spinneret.log",
           log_level(first["--log-level"]->results()));

  Catalogue catalogue(catalogue_options(first));
  for (const std::string& notice : catalogue.registry().packs.notices) complain(notice);
  CLI::App app("", "spinneret");
  add_subcommands(app, catalogue.registry());
  try {
    app.parse(Words(arguments));
  } catch (const CLI::CallForHelp&) {
    return print(app.help());
  }
  return run_chosen(catalogue, app);
}

}  // namespace
}  // namespace spn::host

int main(int argc, char** argv) {
  using namespace spn::host;
  try {
    return run(arguments_for_parser({argv, static_cast<size_t>(argc)}));
  } catch (const CLI::ParseError& error) {
    complain(std::string(error.what()) + " (see --help)");
    return usage_status;
  } catch (const std::exception& error) {
    complain(error.what());
    return 1;
  }
}
