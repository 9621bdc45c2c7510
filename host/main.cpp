// The command line. It is read twice: first for the options that choose the packs, and then in
// full, with the subcommands that those packs declare.
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "packs.hpp"

namespace spn::host {
namespace {

constexpr const char* global_group = "Everywhere";

// A flag that stands for disabling a pack or a group, whether or not it is installed.
struct Shorthand {
  const char *flag, *one_dash, *disables;
};
constexpr std::array<Shorthand, 3> shorthands{{{"--no-feel", "-no-feel", "feel"},
                                               {"--no-blood", "-nb", "gore"},
                                               {"--no-shake", "-nshake", "shake"}}};

// CLI11 takes its arguments last first, and refuses a long option with one dash.
Words for_parser(Words words) {
  for (auto word = words.begin(); word != words.end() && *word != "--"; ++word) {
    if (*word == "-anim-rate" || word->starts_with("-anim-rate=")) *word = '-' + *word;
    for (const Shorthand& shorthand : shorthands) {
      if (*word == shorthand.one_dash) *word = shorthand.flag;
    }
  }
  return {words.rbegin(), words.rend()};
}

// With no `value` it is a flag.
CLI::Option* add_option(CLI::App& app, const string& name, const string& value, const string& doc) {
  if (value.empty()) return app.add_flag(name, doc)->disable_flag_override();
  return app.add_option(name, CLI::callback_t(), doc)->type_name(value)->take_all();
}

void add_global_options(CLI::App& app) {
  const auto add = [&](const string& name, const string& value, const string& doc) {
    return add_option(app, name, value, doc)->group(global_group);
  };
  add("--enable", "ID,..", "Turn on packs, or groups of them")->delimiter(',');
  add("--disable", "ID,..", "Turn them off, with those that need them")->delimiter(',');
  add("--plugin-dir", "DIR", "Look for packs here too");
  add("--pack", "PATH", "Load this folder or library, in place of any pack of its id");
  add("--rules", "ID=EDITION", "")->group("");  // The game gives it to itself, to resume a save.
  add("--shuffle-packs", "N", "Find the packs in an order made from N, which changes nothing");
  add("--log-level", "LEVEL", "debug, info, warn or error");
  add("--version", "", "Print the version and exit");
  for (const auto& [flag, one_dash, disables] : shorthands) {
    add(flag, "", format("Or {}: the same as --disable {}", one_dash, disables));
  }
}

// The user's packs, and what `pack enable` and `pack disable` have settled.
void add_users_choices(Options& options) {
  options.settings = user_folder(SPN_FOLDER_CONFIG) / "pack-settings.json";
  std::error_code unreadable;
  const auto packs = user_folder(SPN_FOLDER_DATA) / "packs";
  if (is_directory(packs, unreadable)) options.plugin_dirs.push_back(packs);
  const auto file = user_folder(SPN_FOLDER_CONFIG) / "packs.json";
  Arena arena;
  read_members(file.native(), read_users_file(file, arena), [&](const Json& choice) {
    const Words keys{"enable", "disable"};
    if (!among(keys, choice.key)) throw unknown("key", choice.key, keys);
    Words& list = choice.key == keys[0] ? options.enable_if_present : options.disable_if_present;
    for (const Json& id : choice.each()) {
      if (!among(options.enable, id.as_text())) list.emplace_back(id.text());
      options.standing_choices.emplace_back(id.text());
    }
  });
}

bool lists_every_subcommand(const Words& words) {
  return among(words, "--help") || among(words, "-h") || among(words, "plugins");
}

Options read_global_options(const CLI::App& app) {
  namespace fs = std::filesystem;
  const Words names{"debug", "info", "warn", "error"};
  const string level = app.count("--log-level") > 0 ? app["--log-level"]->results().back() : "info";
  if (!among(names, level)) throw unknown("log level", level, names);
  const auto least = std::find(names.begin(), names.end(), level) - names.begin();
  open_log(user_folder(SPN_FOLDER_STATE) / "spinneret.log", static_cast<spn_log_level>(least));

  const fs::path program = fs::read_symlink("/proc/self/exe");
  const string subcommand = app.remaining_size() > 0 ? app.remaining()[0] : "";
  Options options{.installation = program.parent_path().parent_path(),
                  .enable = app["--enable"]->results(),
                  .disable = app["--disable"]->results(),
                  .describe_disabled = subcommand == "plugins",
                  .packs = app["--pack"]->results(),
                  .shuffle = app["--shuffle-packs"]->as<uint32_t>(),
                  .command = {program}};
  for (const CLI::Option* option : app.get_options()) {
    for (const string& value : option->results())
      options.command.push_back(format("--{}={}", option->get_single_name(), value));
  }
  if (!lists_every_subcommand(app.remaining())) options.arguments = app.remaining();
  // Variables, since a new option here could clash with one of any tool's.
  const char* home = std::getenv("SPINNERET_HOME");
  if (home != nullptr && subcommand != "pack") options.home = home;  // All homes share the packs.
  if (const char* display = std::getenv("SPINNERET_DISPLAY")) options.display = display;
  if (!options.display.empty()) options.enable.push_back(options.display);
  options.kept_packs = user_folder(SPN_FOLDER_DATA) / "kept-packs";
  for (string_view pin : app["--rules"]->results()) {
    const string id(take_item(pin, '='));
    options.pinned_rules[id] = pin;
  }
  // No bad pack may stop the commands that remove it, or that start another.
  if (subcommand != "pack" && subcommand != "new") add_users_choices(options);
  for (const string& dir : app["--plugin-dir"]->results()) options.plugin_dirs.emplace_back(dir);
  for (const auto& [flag, one_dash, disables] : shorthands) {
    const bool named = std::erase(options.disable, disables) > 0;
    if (named || app.count(flag) > 0) options.disable_if_present.emplace_back(disables);
  }
  return options;
}

CLI::Option* add_field(CLI::App& app, const Field& field) {
  const bool positional = field.flags & SPN_FIELD_POSITIONAL;
  string name = field.name;
  std::replace(name.begin(), name.end(), '_', '-');
  string value = field.kind == SPN_FIELD_ROW ? "ID" : "TEXT";
  if (field.kind == SPN_FIELD_INTEGER) value = *field.of ? format("{{{}}}", field.of) : "N";
  if (field.kind == SPN_FIELD_BOOL) value = "";
  CLI::Option* option =
      add_option(app, positional ? name : "--" + name, value, spelt_out(field.doc));
  if (is_list(field) && positional) option->expected(1, -1)->allow_extra_args();
  if (is_list(field) && field.kind != SPN_FIELD_TEXT) option->delimiter(',');
  if (*field.doc == '\0') option->group("");
  return option->required(field.flags & SPN_FIELD_REQUIRED);
}

int run_subcommand(Catalogue& catalogue, Words arguments) {
  CLI::App app("", "spinneret");
  std::map<const CLI::Option*, std::pair<string, string>> origins;  // Its subcommand and field.
  for (const spn_subcommand& declared : catalogue.subcommands()) {
    CLI::App& command = *declared.name == '\0' ? app : *app.add_subcommand(declared.name);
    command.description(spelt_out(declared.summary));
    if (&command != &app && *declared.summary == '\0') command.group("");  // It is not listed.
    // Options are slow to make, so only the command that is named gets any.
    command.preparse_callback([&, declared](size_t /*words left*/) {
      for (const Field& field : fields(*declared.options))
        origins[add_field(command, field)] = {declared.name, field.name};
      if (&command != &app) add_global_options(command);
    });
  }
  add_global_options(*app.require_subcommand(0, 1));
  try {
    app.parse(arguments);
  } catch (const CLI::CallForHelp& help) {
    return app.exit(help);
  } catch (const CLI::ExtrasError&) {
    const string word = app.get_subcommands().empty() ? app.remaining().at(0) : "-";
    if (word.starts_with('-')) throw;
    throw CLI::ValidationError(word, "there is no such command, or its pack is disabled");
  }
  const string chosen = app.get_subcommands().empty() ? "" : app.get_subcommands()[0]->get_name();
  std::map<string, Words> given;
  for (const auto& [option, origin] : origins) {
    if (option->empty()) continue;
    if (origin.first != chosen)
      throw CLI::ValidationError(option->get_name(), "it must follow " + chosen);
    given[origin.second] = option->results();
  }
  return catalogue.run(chosen, given);
}

int complain(const string& line, int status = 1) {
  std::cerr << "spinneret: " << spelt_out(line) << '\n';
  return status;
}

int run(const Words& arguments) {
  CLI::App first;
  first.allow_extras()->set_help_flag();
  add_global_options(first);
  first.parse(Words(arguments));
  if (first.count("--version") > 0) {
    std::cout << "spinneret " SPINNERET_VERSION << '\n' << std::flush;
    return std::cout ? 0 : 1;
  }
  Catalogue catalogue(read_global_options(first));
  for (const string& notice : catalogue.notices()) complain(notice);
  return run_subcommand(catalogue, arguments);
}

}  // namespace
}  // namespace spn::host

int main(int argc, char** argv) try {
  return spn::host::run(spn::host::for_parser({argv + 1, argv + argc}));
} catch (const CLI::ParseError& error) {
  return spn::host::complain(std::string(error.what()) + " (see --help)", 2);
} catch (const std::invalid_argument& error) {
  return spn::host::complain(error.what(), 2);
} catch (const std::exception& error) {
  return spn::host::complain(error.what());
}
