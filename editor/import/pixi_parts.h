// The parts of a pixi emitter that take more than a line to read.
#pragma once

#include "editor/import/formats.h"
#include "editor/import/keys.h"

namespace mote::import {

/// A value over life: a list, {start, end}, or one value alone. `ease` is the emitter's own.
std::vector<Sample> pixi_numbers(const Json& list, const Json& ease);
std::vector<Sample> pixi_colors(const Json& list, const Json& ease);
/// Whether a list of numbers has one value, or two that are equal.
bool pixi_is_constant(const Json& list);

/// A formula in x, for x from 0 to `length`. Throws Error if it is not one.
Curve pixi_path(const std::string& formula, double length);

/// Gives the emitter the images of a behaviour. Returns false if it is not one about images.
bool read_pixi_textures(std::string_view type, const Json& config, Emitter& emitter, const Source& source);

}  // namespace mote::import
