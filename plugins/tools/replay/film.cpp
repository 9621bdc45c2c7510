#include "film.hpp"

#include <zstd.h>

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <memory>

namespace spn::replay {
namespace {

namespace coding = boost::archive::iterators;

std::string to_base64(std::string_view bytes) {
  using Digits = coding::base64_from_binary<coding::transform_width<const char*, 6, 8>>;
  std::string digits(Digits(bytes.begin()), Digits(bytes.end()));
  return digits.append((4 - digits.size() % 4) % 4, '=');
}

std::string from_base64(std::string_view digits) try {
  using Bytes = coding::transform_width<coding::binary_from_base64<const char*>, 8, 6>;
  digits = digits.substr(0, digits.find('='));
  std::string bytes(digits.size() * 3 / 4, '\0');
  std::copy_n(Bytes(digits.begin()), bytes.size(), bytes.begin());
  return bytes;
} catch (const coding::dataflow_exception&) {
  throw wire::Garbled("it is not base64");
}

size_t checked(size_t result) {
  return ZSTD_isError(result) ? throw wire::Garbled(ZSTD_getErrorName(result)) : result;
}

}  // namespace

std::string compress(std::string_view bytes) {
  const std::unique_ptr<ZSTD_CCtx, size_t (*)(ZSTD_CCtx*)> compressor(ZSTD_createCCtx(),
                                                                      ZSTD_freeCCtx);
  if (!compressor) throw std::bad_alloc();
  checked(ZSTD_CCtx_setParameter(compressor.get(), ZSTD_c_checksumFlag, 1));
  std::string compressed(ZSTD_compressBound(bytes.size()), '\0');
  compressed.resize(checked(ZSTD_compress2(compressor.get(), compressed.data(), compressed.size(),
                                           bytes.data(), bytes.size())));
  return to_base64(compressed);
}

std::string decompress(std::string_view compressed) {
  const std::string frame = from_base64(compressed);
  const auto size = ZSTD_getFrameContentSize(frame.data(), frame.size());
  if (size == ZSTD_CONTENTSIZE_ERROR) throw wire::Garbled("it is not a zstd frame");
  if (size > largest_take) throw wire::Garbled("it unpacks to over 16 MiB");
  std::string bytes(size, '\0');
  bytes.resize(checked(ZSTD_decompress(bytes.data(), bytes.size(), frame.data(), frame.size())));
  return bytes;
}

}  // namespace spn::replay
