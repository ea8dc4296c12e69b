<script setup lang="ts">
import { scaleLinear } from 'd3-scale'
import { area, line } from 'd3-shape'
import { computed } from 'vue'
import { say } from '../i18n'

export interface Point {
  x: number
  y: number
  /** The edges of a band around the line. */
  low?: number
  high?: number
}

/** The first series is solid, and any other dashed. `range` lets charts that stand side by side share a scale. */
const props = defineProps<{
  series: Point[][]
  label: string
  axis: string
  width: number
  height: number
  range?: [number, number]
}>()

const MARGIN = { top: 10, right: 14, bottom: 34, left: 36 }

const points = computed(() => props.series.flat())
const extent = (values: number[]): [number, number] => [
  Math.min(...values),
  Math.max(Math.min(...values) + 1, ...values),
]
const x = computed(() =>
  scaleLinear(extent(points.value.map((point) => point.x)), [MARGIN.left, props.width - MARGIN.right]),
)
const y = computed(() => {
  const range = props.range ?? extent(points.value.flatMap(({ y, low = y, high = y }) => [low, high]))
  return scaleLinear(extent(range), [props.height - MARGIN.bottom, MARGIN.top]).nice(4)
})

const paths = computed(() => {
  const across = (point: Point): number => x.value(point.x)
  const curve = line<Point>(across, (point) => y.value(point.y))
  const band = area<Point>(
    across,
    (point) => y.value(point.low ?? point.y),
    (point) => y.value(point.high ?? point.y),
  )
  return props.series.map((series) => ({ curve: curve(series) ?? '', band: band(series) ?? '', last: series.at(-1) }))
})
</script>

<template>
  <svg :viewBox="`0 0 ${width} ${height}`" role="img" :aria-label="label">
    <g v-for="tick in y.ticks(4).filter(Number.isInteger)" :key="tick" :transform="`translate(0 ${y(tick)})`">
      <line :x1="MARGIN.left" :x2="width - MARGIN.right" />
      <text :x="MARGIN.left - 6" dy="0.32em" text-anchor="end">{{ say(tick) }}</text>
    </g>
    <text
      v-for="tick in x.ticks(width / 60).filter(Number.isInteger)"
      :key="tick"
      :x="x(tick)"
      :y="height - 19"
      text-anchor="middle"
    >
      {{ tick }}
    </text>
    <text :x="(width + MARGIN.left - MARGIN.right) / 2" :y="height - 3" text-anchor="middle">{{ axis }}</text>
    <g v-for="({ curve, band, last }, place) in paths" :key="place" :class="place === 0 ? 'main' : 'other'">
      <path class="band" :d="band" />
      <path class="curve" :d="curve" />
      <circle v-if="last" :cx="x(last.x)" :cy="y(last.y)" r="3.5" />
    </g>
  </svg>
</template>

<style scoped>
svg {
  display: block;
  width: 100%;
}
line {
  stroke: var(--rule);
}
text {
  fill: var(--muted);
  font-size: 12px;
}
.main {
  color: var(--accent);
}
.band,
circle {
  fill: currentColor;
}
.band {
  opacity: 0.14;
}
.curve {
  fill: none;
  stroke: currentColor;
  stroke-linejoin: round;
  stroke-width: 2;
}
.other .curve {
  stroke-dasharray: 6 4;
}
</style>
