#include "balance_report.hpp"
#include "escape.hpp"

namespace spn::sim {
namespace {

constexpr auto page_head = R"(<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Spinneret: balance</title>
<style>
:root { color-scheme: light dark; font: 15px/1.45 system-ui, sans-serif }
body { max-width: 76rem; margin: 2rem auto; padding: 0 1rem }
h2 { margin: 2.2rem 0 0 } nav a { margin-right: 1rem } p { margin: .4rem 0 }
@media (max-width: 76rem) { section { overflow-x: auto } } small, section p { opacity: .7 }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: .15rem .5rem; text-align: right; border-bottom: 1px solid #8883 }
td { white-space: nowrap } th:first-child { text-align: left; width: 17rem }
thead { position: sticky; top: 0; z-index: 1; background: Canvas } thead th { vertical-align: bottom }
thead small { display: flex; justify-content: space-between; font-weight: normal }
tbody th { font-weight: normal } tbody th[colspan] { font-weight: bold; padding-top: .8rem }
tbody tr:hover { background: #8882 }
td.chart { width: 240px } svg { display: block; overflow: visible }
rect { fill: #5b9bd5 } rect.track { fill: #8882 } rect.fall { fill: #e08a4a }
path { stroke: currentColor; fill: none }
</style>
<h1>Spinneret: balance</h1>
)";
constexpr double chart_width = 240;

std::string figure(double value, Unit unit) {
  if (std::isnan(value)) return "&ndash;";
  if (unit == Unit::share) return fmt::format("{:.1f}%", value * 100);
  if (unit == Unit::change)
    return fmt::format("{:+.1f}", std::round(value * 1000) / 10 + 0.0);  // Never -0.0.
  return fmt::format("{:.{}f}", value, unit == Unit::tenths ? 1 : 0);
}

// The values at the two ends of a table's chart: the nearest tenths that hold every interval.
struct Axis {
  double from = 0, to = 0.1;

  explicit Axis(const Table& table) {
    for (const Line& line : table.lines) {
      from = std::min(from, std::floor(line.charted.low * 10) / 10);
      to = std::max(to, std::ceil(line.charted.high * 10) / 10);
    }
  }

  double place(double value) const { return chart_width * (value - from) / (to - from); }
};

std::string bar(const Estimate& estimate, const Axis& axis) {
  const double zero = axis.place(0);
  const double end = axis.place(estimate.value);
  return fmt::format(
      R"(<svg width="{0}" height="14" aria-hidden="true"><rect class="track" width="{0}" )"
      R"(height="14"/><rect class="{1}" x="{2:.1f}" width="{3:.1f}" height="14"/>)"
      R"(<path d="M{4:.1f} 3v8m0-4H{5:.1f}m0-4v8"/><path d="M{6:.1f} -4v22" opacity=".4"/></svg>)",
      chart_width, estimate.value < 0 ? "fall" : "rise", std::min(zero, end), std::abs(end - zero),
      axis.place(estimate.low), axis.place(estimate.high), zero);
}

std::string table_row(const Table& table, const Line& line, const Axis& axis) {
  const Unit unit = table.columns.front().unit;
  std::string row = fmt::format(
      R"(<tr><th>{}<td class="chart">{}<td>{}<td><small>{} to {}</small>)",
      escape::markup(line.name), bar(line.charted, axis), figure(line.charted.value, unit),
      figure(line.charted.low, unit), figure(line.charted.high, unit));
  for (size_t index = 0; index < line.figures.size(); ++index)
    row += "<td>" + figure(line.figures[index], table.columns[index + 1].unit);
  return row + "\n";
}

std::string section(const Table& table) {
  std::string html = fmt::format("<section id=\"{}\"><h2>{}</h2>\n", table.key, table.title);
  html += fmt::format("<p>{}</p>", escape::markup(table.note));
  if (table.lines.empty()) return html + "<p>None in these runs.</p></section>\n";
  const Axis axis(table);
  const Column& charted = table.columns.front();
  html += fmt::format(
      "<table><thead><tr><th><th><small><span>{}</span><span>{}</span></small><th>{}<th>95% "
      "interval",
      figure(axis.from, charted.unit), figure(axis.to, charted.unit), charted.title);
  for (const Column& column : std::span(table.columns).subspan(1))
    html += fmt::format("<th>{}", column.title);
  html += "<tbody>\n";
  std::string_view group;
  for (const Line& line : table.lines) {
    if (std::exchange(group, line.group) != line.group)
      html += fmt::format("<tr><th colspan=\"{}\">{}\n", table.columns.size() + 3,
                          escape::markup(group));
    html += table_row(table, line, axis);
  }
  return html + "</table></section>\n";
}

}  // namespace

bool is_report_page(std::string_view start) {
  return start.starts_with("<!doctype html>") &&
         start.find("<title>Spinneret: balance</title>") != std::string_view::npos;
}

std::string as_page(const BalanceReport& report) {
  std::string html = fmt::format("{}<p>{}</p><p>These are a bot's figures, not people's.</p><nav>",
                                 page_head, escape::markup(report.summary));
  for (const Table& table : report.tables)
    html += fmt::format("<a href=\"#{}\">{}</a> ", table.key, table.title);
  html += "</nav>\n";
  for (const Table& table : report.tables) html += section(table);
  return html + "</html>\n";
}

}  // namespace spn::sim
