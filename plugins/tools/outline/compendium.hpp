// The subcommand `compendium`: the players' tables of monsters, items and spells, in Markdown.
#pragma once

#include <optional>
#include <spinneret/lines.hpp>

#include "declarations.hpp"
#include "row_keys.hpp"

namespace spn::outline {

class Compendium : public Tool {
 public:
  using Tool::Tool;

  static void declare(Declarations& declare) {
    declare.subcommand<&Compendium::run>("compendium",
                                         "Describe every monster, item and spell in Markdown");
  }

 private:
  struct NoOptions {};

  int32_t run(const NoOptions& /*options*/) const {
    write_output(fmt::format(
        "# Compendium\n\nPrinted by `spinneret compendium`, which includes your own packs. A row "
        "with no depth is placed by an errand, an event or a kit.\n{}{}{}{}{}",
        monsters(), items(), affixes(), spells(), perks()));
    return 0;
  }

  std::string monsters() const {
    const auto depth = [&](Row row) { return number(row, "found.from", INT32_MAX); };
    const auto all = table("monsters");
    std::vector<Row> sorted(all.begin(), all.end());
    std::stable_sort(sorted.begin(), sorted.end(),
                     [&](Row a, Row b) { return depth(a) < depth(b); });
    std::string page =
        heading("## Monsters", {"", "Monster", "Depth", "Health", "Damage", "Speed", "Notes"});
    for (const Row row : sorted) {
      page += line({word(row, "glyph"), name(row), depths(row), stat(row, "max_health"),
                    word(row, "damage"), stat(row, "speed"), word(row, "description")});
    }
    return page;
  }

  std::string items() const {
    std::string page = "\n## Items\n";
    for (const Row category : table("categories")) {
      page +=
          heading("### " + cell(name(category)), {"Item", "Depth", "Damage", "Charges", "Notes"});
      for (const Row row : table("items")) {
        if (word(row, "category") != id_of(category)) continue;
        page += line({name(row), depths(row), word(row, "damage"), word(row, "charges"),
                      word(row, "description")});
      }
    }
    return page;
  }

  std::string affixes() const {
    std::string page = heading("## Runes and marks", {"Name", "Depth", "Borne by", "Rule"});
    for (const Row row : table("affixes")) {
      // A trait's name may go on to explain itself, after a colon.
      const std::string all = names(row, "borne_by");
      const std::string bearers = all.substr(0, all.find(':'));
      if (!bearers.empty())
        page += line({name(row), depths(row), bearers, word(row, "description")});
    }
    return page;
  }

  std::string spells() const {
    std::string page = heading("## Spells", {"Spell", "Mana", "Range", "Notes"});
    for (const Row row : table("abilities")) {
      if (number(row, "mana", 0) > 0)
        page += line({name(row), word(row, "mana"), word(row, "range"), word(row, "description")});
    }
    return page;
  }

  std::string perks() const {
    if (table("perks").empty()) return "";
    std::string page = heading("## Perks", {"Perk", "Themes", "Class", "Rule"});
    for (const Row row : table("perks")) {
      page += line(
          {name(row), names(row, "themes"), names(row, "for_classes"), word(row, "description")});
    }
    return page;
  }

  // Of the rows in a list.
  std::string names(Row row, std::string_view path) const {
    std::string all;
    const auto list = find(row, path);
    for (size_t index = 0; list && index < list->size(); ++index)
      all += (index > 0 ? ", " : "") + name((*list)[index].as<Row>());
    return all;
  }

  static std::string line(const Words& cells) {
    std::string all = "|";
    for (const std::string& words : cells)
      all += " " + escape::backslashed(words, U"|<\\`*_") + " |";
    return all + "\n";
  }

  static std::string heading(const std::string& title, const Words& columns) {
    return "\n" + title + "\n\n" + line(columns) + line(Words(columns.size(), "---"));
  }

  std::span<const Row> table(const char* wanted) const { return rows_if_declared(*this, wanted); }

  std::optional<Value> find(Row row, std::string_view path) const {
    return value_in(Outline(*this), row, path);
  }

  int64_t number(Row row, std::string_view path, int64_t otherwise) const {
    const auto value = find(row, path);
    return value ? value->integer() : otherwise;
  }

  std::string word(Row row, std::string_view path) const {
    const auto value = find(row, path);
    const std::string spelling = value ? value->spelling(*this) : "";
    return spelling == "0" && path != "glyph" ? "" : spelling;
  }

  std::string name(Row row) const {
    const std::string given = word(row, "name");
    return given.empty() ? std::string(id_of(row)) : given;
  }

  std::string depths(Row row) const {
    constexpr int64_t unbounded = 100;
    const int64_t from = number(row, "found.from", 0);
    const int64_t to = number(row, "found.to", 0);
    if (from == 0) return "";
    return to == unbounded ? fmt::format("{}+", from) : fmt::format("{}-{}", from, to);
  }

  std::string stat(Row kind, const char* id) const {
    const Row wanted = row("stats", id, optional);
    const auto own = find(kind, "stats");
    for (size_t index = 0; own && index < own->size(); ++index) {
      if ((*own)[index][0].as<Row>() == wanted) return (*own)[index][1].spelling(*this);
    }
    return wanted ? word(wanted, "base") : "";
  }
};

}  // namespace spn::outline
