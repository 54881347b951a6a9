"""The same network from PyTorch's stock layers, with its fused Adam, from the same weights."""

import torch
from torch import nn

TITLE = "CNN-BiGRU-AM, 50 training steps: batch 32, window 16, 49 units"
PEER, TARGET, TOLERANCE = "PyTorch", 3, 1e-3
FACTORS, FILTERS, UNITS = 16, 64, 49


class Network(nn.Module):
    def __init__(self):
        super().__init__()
        self.convolution = nn.Conv1d(FACTORS, FILTERS, 3, padding=1)
        self.gru = nn.GRU(FILTERS, UNITS, bidirectional=True)
        self.score = nn.Linear(2 * UNITS, 1)
        self.output = nn.Linear(2 * UNITS, 1)

    def forward(self, x):
        states, _ = self.gru(self.convolution(x).relu().permute(2, 0, 1))
        return self.output((self.score(states).tanh().softmax(0) * states).sum(0))


def prepare(windows, targets, weights):
    torch.set_num_threads(1)
    x = torch.tensor(windows).float().reshape(len(windows), -1, FACTORS).transpose(1, 2).contiguous()
    y = torch.tensor(targets).float()
    start = torch.tensor(weights).float().flatten()
    taps = FILTERS * 3 * FACTORS
    start[:taps] = start[:taps].reshape(FILTERS, 3, FACTORS).transpose(1, 2).flatten()
    network = Network()

    def train():
        nn.utils.vector_to_parameters(start.clone(), network.parameters())
        adam = torch.optim.Adam(network.parameters(), 0.002, fused=True)
        losses = []
        for _ in range(50):
            adam.zero_grad()
            loss = nn.functional.mse_loss(network(x), y)
            loss.backward()
            adam.step()
            losses.append([loss.item()])
        return torch.tensor(losses).numpy()

    train()  # The first call imports and allocates.
    return train
