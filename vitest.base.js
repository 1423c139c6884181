// What every package's tests share.
export const sharedTestOptions = {
  testTimeout: 120_000,
  // Loading the same modules again for each file took a third of the time.
  isolate: false,
  unstubEnvs: true,
  // Node would read these at every start, which doubles the time of a short command.
  env: { NODE_EXTRA_CA_CERTS: "" },
};
