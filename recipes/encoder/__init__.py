"""Fine-tunes an encoder: the experiments of Yousef and others (2022), or a short run of ours."""
