static double dot(const float *a, const float *b, int count) {
  double sum = 0;
  for (int i = 0; i < count; i++) sum += (double)a[i] * b[i];
  return sum;
}

/* A model's last layer: one output is a score as it stands, and several pass through a softmax. */
static void output_layer(const float *weights, const float *biases, const float *in, int count, double *out) {
  double largest = -HUGE_VAL, total = 0;
  for (int c = 0; c < OUTPUTS; c++) {
    out[c] = biases[c] + dot(weights + c * count, in, count);
    largest = fmax(largest, out[c]);
  }
  if (OUTPUTS == 1) return;
  for (int c = 0; c < OUTPUTS; c++) total += out[c] = exp(out[c] - largest);
  for (int c = 0; c < OUTPUTS; c++) out[c] /= total;
}
