"""The readers of Gaussian splats in .splat and SPZ files, and what all such readers share."""
