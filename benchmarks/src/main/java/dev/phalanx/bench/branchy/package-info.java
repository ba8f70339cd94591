/** Moving, bouncing off four walls and ageing, while a tag keeps every tenth entity out. */
@NullMarked
package dev.phalanx.bench.branchy;

import org.jspecify.annotations.NullMarked;
