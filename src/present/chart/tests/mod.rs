mod drawing;
mod labels;
