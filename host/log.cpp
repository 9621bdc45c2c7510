#include "log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/rotating_file_sink.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "text.hpp"

namespace spn::host {
namespace {

constexpr size_t max_log_bytes = size_t{1} << 20;
constexpr size_t max_line_bytes = 2000;

std::unique_ptr<spdlog::logger> logger;

spdlog::level::level_enum translate(spn_log_level level) {
  return static_cast<spdlog::level::level_enum>(spdlog::level::debug +
                                                std::min<unsigned>(level, SPN_LOG_ERROR));
}

}  // namespace

void open_log(const std::string& file, spn_log_level least) {
  // spdlog would retry an unwritable folder for 50 ms.
  const std::filesystem::path folder = std::filesystem::path(file).parent_path();
  std::error_code ignored;
  std::filesystem::create_directories(folder, ignored);
  if (access(folder.c_str(), W_OK) != 0) return;
  try {
    logger = std::make_unique<spdlog::logger>(
        "", std::make_shared<spdlog::sinks::rotating_file_sink_mt>(file, max_log_bytes, 1));
  } catch (const spdlog::spdlog_ex&) {
    return;
  }
  logger->set_level(translate(least));
  logger->flush_on(spdlog::level::info);
  // The default handler writes to stderr, over the game.
  logger->set_error_handler([](const std::string& /*reason*/) {});
}

void log(spn_log_level level, std::string_view source, std::string_view line) {
  if (!logger || !logger->should_log(translate(level))) return;
  const std::string whole =
      fmt::format("{}: {}", source, printable(line.substr(0, max_line_bytes)));
  logger->log(translate(level), spdlog::string_view_t(whole));
}

}  // namespace spn::host
