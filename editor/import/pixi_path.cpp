// pixi runs a path's formula as JavaScript. Here it is only ever arithmetic, sampled into a curve.
#include <muParser.h>

#include <numbers>

#include "core/effect/text.h"
#include "editor/import/pixi_parts.h"

namespace mote::import {
namespace {

/// What JavaScript's Math has and muparser lacks, or names otherwise.
void define_math(mu::Parser& parser) {
  using namespace std::numbers;
  for (const auto& [name, value] : {std::pair("e", e),
                                    {"ln2", ln2},
                                    {"ln10", ln10},
                                    {"log2e", log2e},
                                    {"log10e", log10e},
                                    {"pi", pi},
                                    {"sqrt2", sqrt2},
                                    {"sqrt1_2", sqrt2 / 2}})
    parser.DefineConst(name, value);
  parser.DefineFun(
      "cbrt", +[](double x) { return std::cbrt(x); });
  parser.DefineFun(
      "ceil", +[](double x) { return std::ceil(x); });
  parser.DefineFun(
      "expm1", +[](double x) { return std::expm1(x); });
  parser.DefineFun(
      "floor", +[](double x) { return std::floor(x); });
  parser.DefineFun(
      "fround", +[](double x) { return x; });
  parser.DefineFun(
      "log", +[](double x) { return std::log(x); });
  parser.DefineFun(
      "log1p", +[](double x) { return std::log1p(x); });
  parser.DefineFun(
      "round", +[](double x) { return std::floor(x + 0.5); });
  parser.DefineFun(
      "hypot", +[](double x, double y) { return std::hypot(x, y); });
  parser.DefineFun(
      "pow", +[](double x, double y) { return std::pow(x, y); });
}

}  // namespace

Curve pixi_path(const std::string& formula, double length) try {
  constexpr int kSpans = 2048;
  constexpr double kTolerance = 0.1;
  std::string text = lowercase(formula);
  for (size_t at = text.find("math."); at != std::string::npos; at = text.find("math.", at))
    text.replace(at, 5, 5, ' ');
  double x = 0;
  mu::Parser parser;
  define_math(parser);
  parser.DefineVar("x", &x);
  parser.SetExpr(text);
  std::vector<Sample> samples;
  for (int i = 0; i <= kSpans; ++i) {
    const double fraction = static_cast<double>(i) / kSpans;
    x = fraction * length;
    if (const double y = parser.Eval(); std::isfinite(y)) samples.push_back({fraction, {narrowed(y)}});
  }
  return curve_of(thinned(samples, kTolerance));
} catch (const mu::Parser::exception_type& error) {
  throw Error(printable(error.GetMsg()));
}

}  // namespace mote::import
