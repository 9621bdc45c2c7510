// Estimates with 95% confidence intervals.
#pragma once

#include <algorithm>
#include <cmath>
#include <span>

namespace spn::sim {

struct Estimate {
  double value = 0, low = 0, high = 0;
};

inline constexpr double z_95 = 1.959964;

// Wilson's score interval, which holds up at rates near 0 and 1.
inline Estimate proportion(double hits, double trials) {
  if (trials == 0) return {0, 0, 1};
  const double padded = trials + z_95 * z_95;
  const double centre = (hits + z_95 * z_95 / 2) / padded;
  const double margin =
      z_95 * std::sqrt(hits * (trials - hits) / trials + z_95 * z_95 / 4) / padded;
  return {hits / trials, std::max(0.0, centre - margin), std::min(1.0, centre + margin)};
}

// The mean of one or more shares, with the normal interval.
inline Estimate mean_share(std::span<const double> shares) {
  const auto count = static_cast<double>(shares.size());
  double mean = 0;
  for (const double share : shares) mean += share / count;
  double squares = 0;
  for (const double share : shares) squares += (share - mean) * (share - mean);
  const double margin = count < 2 ? 1 : z_95 * std::sqrt(squares / (count - 1) / count);
  return {mean, std::max(0.0, mean - margin), std::min(1.0, mean + margin)};
}

// The change in a rate over the same seeds, to which only the seeds that came out differently add
// doubt. Agresti and Min's interval: half a pair is added to each of the four outcomes.
inline Estimate paired_change(double gained, double lost, double pairs) {
  if (pairs == 0) return {0, -1, 1};
  const double padded = pairs + 2;
  const double net = gained - lost;
  const double margin = z_95 * std::sqrt(gained + lost + 1 - net * net / padded);
  return {net / pairs, std::max(-1.0, (net - margin) / padded),
          std::min(1.0, (net + margin) / padded)};
}

}  // namespace spn::sim
