#include <spdlog/logger.h>
#include <spdlog/sinks/rotating_file_sink.h>
#include <unistd.h>

#include <spinneret/files.hpp>

#include "text.hpp"

namespace spn::host {
namespace {

constexpr size_t max_log_bytes = size_t{1} << 20, max_line_bytes = 2000;
constexpr std::array levels{spdlog::level::debug, spdlog::level::info, spdlog::level::warn,
                            spdlog::level::err};

spdlog::logger logger("");

}  // namespace

void open_log(const std::filesystem::path& file, spn_log_level least) try {
  make_private_folder(file.parent_path());  // If it cannot write, spdlog would retry for 50 ms.
  using Sink = spdlog::sinks::rotating_file_sink_mt;
  logger.sinks() = {std::make_shared<Sink>(file, max_log_bytes, 1)};
  logger.set_level(levels.at(least));
  logger.flush_on(spdlog::level::info);
  logger.set_error_handler([](const string& /*reason*/) {});  // The default writes over the game.
} catch (const std::exception&) {
  logger.set_level(spdlog::level::off);
}

void log(spn_log_level level, string_view source, string_view line) {
  if (!logger.should_log(levels.at(level))) return;
  logger.log(levels.at(level), spelt_out(format("{}: {}", source, line.substr(0, max_line_bytes))));
}

}  // namespace spn::host
